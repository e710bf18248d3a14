import { unwrap } from '$lib/core/result';
import { otherSide, replay, type RpsslMatch } from './replay';

/** How a computer can play this game. */
export const LEVELS = ['random', 'mindReader'] as const;
export type Level = (typeof LEVELS)[number];

export function hasMindReader({ players }: RpsslMatch): boolean {
  return players.some((seat) => seat.kind === 'computer' && seat.level === 'mindReader');
}

/** Whether Random lost this match. */
export function hasBeatenRandom(match: RpsslMatch): boolean {
  const { winner } = unwrap(replay(match));
  const loser = winner === undefined ? undefined : match.players[otherSide(winner)];
  return loser?.kind === 'computer' && loser.level === 'random';
}
