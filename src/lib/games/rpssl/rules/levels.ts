import type { RpsslMatch } from './replay';

/** How a computer can play this game. */
export const LEVELS = ['random', 'mindReader'] as const;
export type Level = (typeof LEVELS)[number];

export function hasMindReader({ players }: RpsslMatch): boolean {
  return players.some((seat) => seat.kind === 'computer' && seat.level === 'mindReader');
}
