import type { Bout } from '$lib/core/bout';
import { isolated } from '$lib/language/format';
import { careerOf } from './career';

const NOTABLE_STREAK = 3;

/** Finds what a match meant for one player, from their bouts up to and including it. */
export type CareerMoment = (
  player: { id: string; name: string },
  bouts: readonly Bout[],
) => string | undefined;

export const streakMoment: CareerMoment = ({ id, name }, bouts) => {
  const { streak } = careerOf(bouts, id);
  const grew = streak > careerOf(bouts.slice(0, -1), id).streak;
  return grew && streak >= NOTABLE_STREAK
    ? `${isolated(name)} has won ${streak} in a row`
    : undefined;
};

export function boutsUpTo(bouts: readonly Bout[], matchId: string): Bout[] {
  return bouts.slice(0, bouts.findLastIndex((bout) => bout.matchId === matchId) + 1);
}
