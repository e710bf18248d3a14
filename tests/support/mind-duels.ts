import { range } from '$lib/core/lists';
import { computerSeat } from '$lib/core/seat';
import { matchOf } from './matches';

/** A Duel in which the player throws only rock, and the first `foreseen` throws were foreseen. */
export const mindDuelOf = (player, foreseen, thrown = 20) =>
  matchOf(
    'mindDuel',
    {},
    [player, computerSeat('mindReader')],
    range(thrown).flatMap((index) => [
      index < foreseen
        ? { type: 'guess', gesture: 'paper', foresaw: 'rock' }
        : { type: 'guess', gesture: 'scissors', foresaw: 'paper' },
      { type: 'throw', gesture: 'rock' },
    ]),
  );
