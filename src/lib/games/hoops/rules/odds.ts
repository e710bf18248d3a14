import { sum } from '$lib/core/lists';
import { formatCount } from '$lib/language/format';
import { ballsFor, POINTS } from './turn';

export const LUCK_LINE = 20;

/** The exact chance of each Classic score, from 0 to 40. Every money rack gives the same. */
export function scoreDistribution(): number[] {
  return ballsFor(1).reduce(
    (chances, { kind }) => {
      const gap = Array<number>(POINTS[kind]).fill(0);
      const made = [...gap, ...chances];
      return [...chances, ...gap].map((missed, score) => (missed + (made[score] ?? 0)) / 2);
    },
    [1],
  );
}

/** How rare a Classic score is: the chance of one at least as far out, on its own side. */
export function raritySentence(score: number): string {
  const chances = scoreDistribution();
  const isHigh = score >= LUCK_LINE;
  const chance = sum(isHigh ? chances.slice(score) : chances.slice(0, score + 1));
  const often =
    chance > 0.2
      ? `in ${Math.round(chance * 100)}% of turns`
      : `once in ${formatCount(Math.round(1 / chance))} turns`;
  return `Luck gives ${score} or ${isHigh ? 'more' : 'fewer'} ${often}`;
}
