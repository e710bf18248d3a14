import { matchOf, turn } from './matches';

export const FIRST_DAY = '2026-12-25';

/** A person's Daily, from its marks: O for a make and _ for a miss. Ten marks finish it. */
export const dailyOf = (player, day, marks, settings = {}) =>
  matchOf(
    'daily',
    { day, ...settings },
    [player],
    turn(undefined, marks).map((ball) => ({ ...ball, release: { speed: 8, yaw: 0 } })),
  );
