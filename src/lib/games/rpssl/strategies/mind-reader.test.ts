import { describe, expect, it } from 'vitest';
import { range } from '$lib/core/lists';
import { oneOf, seededRandom } from '$lib/core/random';
import { BOTS, HABITS, playHabit, winShare } from '../../../../../bench/habits';
import { FULL } from '../../../../../tests/support/services';
import { beats, GESTURES, payoff } from '../gestures';
import { MindReader } from './mind-reader';
import { whatWasNoticed } from './noticing';
import { computerOpponent } from './opponent';

// The quick run plays a tenth of the seeds, and so allows four points of noise.
it.each(HABITS)('wins its share against: $name', ({ habit, least, most = 100, seeds = 500 }) => {
  const games = playHabit(BOTS['Mind reader'], habit, FULL ? seeds : seeds / 10);
  const slack = FULL ? 0 : 4;
  [30, 100].forEach((throws, index) => {
    expect(100 * winShare(games, throws)).toBeGreaterThanOrEqual(least[index] - slack);
    expect(100 * winShare(games, throws)).toBeLessThanOrEqual(most + slack);
  });
});

it.each([3, 7, 9])('beats a cycle of %i gestures', (size) => {
  const [reader, random] = [new MindReader(size), seededRandom(1)];
  const outcomes = range(40).map((round) => {
    const mine = reader.choose(random);
    reader.observe(mine, round % size);
    return payoff(mine, round % size, size);
  });
  expect(outcomes.slice(-20)).toEqual(Array(20).fill(1));
});

describe('what it says that it noticed', () => {
  /** Plays 60 throws of history, then a match of 4. */
  function noticed(seed, next) {
    const random = seededRandom(seed);
    const opponent = computerOpponent('mindReader', random, []);
    const exchanges = [];
    while (exchanges.length < 64)
      exchanges.push({ own: opponent({ exchanges }), other: next(exchanges.at(-1), random) });
    return whatWasNoticed(exchanges.slice(0, 60), exchanges.slice(60));
  }

  it('names the habit that drove it', () => {
    expect(noticed(1, () => 'lizard')).toBe('You reach for lizard.');
    const followsWinner = (last, random) =>
      last && beats(last.own, last.other) ? last.own : oneOf(random, GESTURES);
    expect(noticed(1, followsWinner)).toMatch(/what just beat you|copy my last throw/);
  });

  it('seldom says anything of a random player', () => {
    expect(
      range(200).filter((seed) => noticed(seed, (_, random) => oneOf(random, GESTURES))).length,
    ).toBeLessThanOrEqual(6);
  });

  it('says nothing when its throws did not follow the habit', () => {
    const rocks = (own, count) => Array(count).fill({ own, other: 'rock' });
    expect(whatWasNoticed(rocks('paper', 30), rocks('scissors', 3))).toBeUndefined();
  });
});
