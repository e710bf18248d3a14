import type { Bout } from '$lib/core/bout';
import type { Strategy } from '$lib/core/player';
import { oneOf, type Random } from '$lib/core/random';
import { sure } from '$lib/core/result';
import { COMPUTER_KEY, type Level } from '$lib/core/seat';
import { GESTURES, gesturesIn, type Gesture } from '../rules/gestures';
import { MindReader } from './mind-reader';

/** A revealed round, from one player's side. */
export interface Exchange {
  readonly own: Gesture;
  readonly other: Gesture;
}

/** It has no field for a pending pick, so a strategy that peeks does not compile. */
export interface ThrowerView {
  readonly exchanges: readonly Exchange[];
}

/** By this many throws back, what the Mind reader learnt has all but decayed. */
const RECALLED_THROWS = 300;

/** The computer's side of one person's bouts against it. Bouts between friends are left out. */
export function exchangesIn(profileId: string, bouts: readonly Bout[]): Exchange[] {
  return bouts.flatMap(({ sides }) => {
    const own = gesturesIn(sides.find(({ key }) => key === COMPUTER_KEY)?.log ?? '');
    const other = gesturesIn(sides.find(({ key }) => key === profileId)?.log ?? '');
    return other.length === 0
      ? []
      : own.map((gesture, index) => ({ own: gesture, other: sure(other[index]) }));
  });
}

function teach(reader: MindReader, exchanges: readonly Exchange[]): void {
  for (const { own, other } of exchanges.slice(-RECALLED_THROWS))
    reader.observe(GESTURES.indexOf(own), GESTURES.indexOf(other));
}

export function computerOpponent(
  level: Level,
  random: Random,
  past: readonly Exchange[],
): Strategy<ThrowerView, Gesture> {
  if (level !== 'mindReader') return () => oneOf(random, GESTURES);

  const reader = new MindReader(GESTURES.length);
  teach(reader, past);
  let seen = 0;
  return ({ exchanges }) => {
    teach(reader, exchanges.slice(seen));
    seen = exchanges.length;
    return sure(GESTURES[reader.choose(random)]);
  };
}
