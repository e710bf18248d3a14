import { sure } from '$lib/core/result';
import type { Schedule } from './replay';

const CLOSING_STAGES = ['final', 'semiFinals', 'quarterFinals'] as const;

/** What a round of fixtures is called: a league's leg 2, a knockout's last 16, or its final. */
export type Stage =
  | { readonly code: (typeof CLOSING_STAGES)[number] }
  | { readonly code: 'leg' | 'last'; readonly number: number };

export function stageOf({ format, fixtures }: Schedule, round: number): Stage {
  if (format === 'league') return { code: 'leg', number: round + 1 };
  const toGo = sure(fixtures.at(-1)).round - round;
  const code = CLOSING_STAGES[toGo];
  return code ? { code } : { code: 'last', number: 2 ** (toGo + 1) };
}
