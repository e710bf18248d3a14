import { sum } from '$lib/core/lists';
import { fullCourse, POINTS } from './course';

export const LUCK_LINE = 20;

/** The exact chance of each Classic score, from 0 to 40. Every money rack gives the same. */
export function scoreDistribution(): number[] {
  return fullCourse(1).balls.reduce(
    (chances, { kind }) => {
      const gap = Array<number>(POINTS[kind]).fill(0);
      const made = [...gap, ...chances];
      return [...chances, ...gap].map((missed, score) => (missed + (made[score] ?? 0)) / 2);
    },
    [1],
  );
}

export interface Rarity {
  /** Whether the score is at least what luck averages. */
  readonly isHigh: boolean;
  /** The chance of this score or a higher one. For a low score, of this or a lower one. */
  readonly chance: number;
}

/** How rare a Classic score is. */
export function rarityOf(score: number): Rarity {
  const chances = scoreDistribution();
  const isHigh = score >= LUCK_LINE;
  return { isHigh, chance: sum(isHigh ? chances.slice(score) : chances.slice(0, score + 1)) };
}
