import type { Assist } from '$lib/core/assist';
import type { HoopsMatch } from './replay';

/** The assist that a seat plays with, if any. A seat keeps its assist in Classic, to no effect. */
export function countedAssist({ settings, players }: HoopsMatch, seat: number): Assist | undefined {
  const assist = players[seat]?.assist;
  return settings.style === 'skill' && assist !== 'none' ? assist : undefined;
}
