import { sure } from '$lib/core/result';
import { GESTURES, payoff } from '../gestures';
import { bestResponses, type Reading } from './mind-reader';
import { readerAfter, show, type Exchange } from './opponent';

/** A habit must have foreseen the throws about fifty times better than chance to be named. */
const CONVINCED = 4;
const LIKELY = 0.4;

const OUTCOMES = ['After a loss', 'After a draw', 'After a win'];
const relation = (step: number): number => payoff(step, 0, GESTURES.length);

function predicate({ habit, situation, base, odds }: Reading): string | undefined {
  const likeliest = odds.indexOf(Math.max(...odds));
  const step = (likeliest - base + GESTURES.length) % GESTURES.length;
  const lost = habit.byOutcome && situation === -1;
  if (
    habit.kind === 'fromOwn' &&
    step !== 0 &&
    sure(odds[base]) < 0.05 &&
    sure(odds[likeliest]) < LIKELY
  ) {
    return 'you hardly ever throw the same thing twice';
  }
  if (sure(odds[likeliest]) < LIKELY) return undefined;

  switch (habit.kind) {
    case 'favourite':
      return `you reach for ${GESTURES[likeliest]}`;
    case 'fromOwn':
      if (step === 0) return 'you throw the same thing again';
      return `you switch to something that ${relation(step) > 0 ? 'beats' : 'loses to'} your own last throw`;
    case 'fromMine': {
      const target = habit.reach === 1 ? 'my last throw' : 'my last throw but one';
      if (step === 0) return lost ? 'you switch to what just beat you' : `you copy ${target}`;
      return `you throw something that ${relation(step) > 0 ? 'beats' : 'loses to'} ${target}`;
    }
    case 'loop':
      return step === 0
        ? `you repeat yourself every ${habit.reach} throws`
        : `your throw follows from the one you made ${habit.reach} back`;
    case 'sequence':
      return 'you answer the same run of throws in the same way';
    case 'outguess':
      return 'you play off whichever gesture has come up most';
  }
}

function sentenceFor(reading: Reading): string | undefined {
  const words = predicate(reading);
  if (!words) return undefined;
  return reading.habit.byOutcome
    ? `${OUTCOMES[reading.situation + 1]} ${words}.`
    : `Y${words.slice(1)}.`;
}

/**
 * What the Mind reader noticed in a match, if that is what drove it. It replays its own reasoning:
 * a throw counts for a habit when that habit led the forecast, was trusted, and called for the very
 * gesture that was thrown. A habit is named when it accounts for half of the throws or more.
 */
export function whatWasNoticed(
  past: readonly Exchange[],
  exchanges: readonly Exchange[],
): string | undefined {
  const reader = readerAfter(past);
  const driven: { habit: Reading['habit']; sentence: string }[] = [];
  for (const exchange of exchanges) {
    const lead = reader.readings.reduce((best, reading) =>
      reading.credit > best.credit ? reading : best,
    );
    const wasFollowed =
      reader.nerve === 1 && bestResponses(lead.odds).includes(GESTURES.indexOf(exchange.own));
    const sentence = wasFollowed && lead.credit > CONVINCED && sentenceFor(lead);
    if (sentence) driven.push({ habit: lead.habit, sentence });
    show(reader, exchange);
  }

  const mainly = driven.filter(
    ({ habit }) => driven.filter((other) => other.habit === habit).length >= exchanges.length / 2,
  );
  const uses = (sentence: string): number =>
    mainly.filter((other) => other.sentence === sentence).length;
  return mainly.map(({ sentence }) => sentence).sort((a, b) => uses(b) - uses(a))[0];
}
