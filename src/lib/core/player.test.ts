import { expect, it } from 'vitest';
import { guests } from '../../../tests/support/matches';
import { ComputerPlayer, HumanPlayer, seatPlayers } from './player';
import { computerSeat } from './seat';

const [first, second, computer] = seatPlayers(
  [...guests(2), computerSeat('random')],
  (level) => (view) => `${level} saw ${view}`,
);

it('leaves a person’s move to the screen, and asks a computer’s strategy', () => {
  expect(first).toBeInstanceOf(HumanPlayer);
  expect(computer).toBeInstanceOf(ComputerPlayer);
  expect([first, computer].map((player) => player.move('the table'))).toEqual([
    undefined,
    'random saw the table',
  ]);
});

it('needs a hand-over only between two different people', () => {
  expect([first, second, computer].map((previous) => second.needsHandOverFrom(previous))).toEqual([
    true,
    false,
    false,
  ]);
  expect(computer.needsHandOverFrom(first)).toBe(false);
});
