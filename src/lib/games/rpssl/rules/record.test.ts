import { expect, it } from 'vitest';
import { computerSeat } from '$lib/core/seat';
import { ALICE, BOB, duel, throws, ZOE } from '../../../../../tests/support/matches';
import { csvOf } from './csv';
import { rpsslRecord } from './record';

it.each([
  ['legend', 'random'],
  ['random', 'random'],
  ['mindReader', 'mindReader'],
])('opens a version 1 computer of level %s as %s', (stored, level) => {
  const match = duel([BOB, computerSeat(level)], '12 3');
  const old = { ...match, version: 1, players: [match.players[0], computerSeat(stored)] };
  expect(rpsslRecord.parse(old)).toEqual({ ok: true, value: match });
});

it.each([
  [duel([BOB, computerSeat('legend')], ''), { code: 'badField', path: 'players.1.level' }],
  [duel([BOB, ALICE, ZOE], ''), { code: 'playerCount', fewest: 2, most: 2 }],
  [{ ...duel([BOB, ALICE], ''), facts: [...throws('1'), ...throws('2')] }, { code: 'thrownTwice' }],
])('refuses an impossible match with a code (%#)', (match, flaw) => {
  expect(rpsslRecord.parse(match).problem).toEqual(flaw);
});

it('gives a spreadsheet its fixed English values', () => {
  expect(csvOf(duel([BOB, ALICE], '12 45'))).toEqual({
    game: 'Rock Paper Scissors Spock Lizard',
    format: 'Three rounds',
    rows: [
      { seat: 1, place: 1, verdict: 'win', score: 2, detail: 'paper lizard', remark: '' },
      { seat: 0, place: 2, verdict: 'loss', score: 0, detail: 'rock Spock', remark: '' },
    ],
  });
});
