import type { Day } from '$lib/core/day';
import type { Match } from '$lib/core/match';
import type { Fact, HoopsMatch } from '$lib/games/hoops/rules/replay';

export interface DailySettings {
  readonly day: Day;
  /** A turn after the day's scored try. It counts in no record. */
  readonly isPractice?: boolean;
}

/** One person's turn on a day's ten spots. */
export type DailyMatch = Match<'daily', DailySettings, Fact>;

/** The ordinary match that plays it. */
export function turnMatchOf(match: DailyMatch): HoopsMatch {
  const { day } = match.settings;
  return {
    ...match,
    game: 'hoops',
    settings: { style: 'skill', format: 'single', clock: 'off', course: 'daily', day },
  };
}

/** A try starts with its first ball. Looking at the court and warming up cost nothing. */
export function hasStarted({ facts }: DailyMatch): boolean {
  return facts.some(({ type }) => type === 'ball');
}

export function isDaily(match: Match): match is DailyMatch {
  return match.game === 'daily';
}
