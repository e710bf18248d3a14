import { expect, it } from 'vitest';
import { ALICE, BOB } from '../../../tests/support/matches';
import { computerSeat, recordKeyOf, seatOf, seatsAgain, withProfiles } from './seat';

const names = (seats) => seats.map(({ name }) => name);

it('carries a rename through, unless two seats would then share a name', () => {
  const seats = [seatOf(BOB), computerSeat('random')];
  expect(names(withProfiles(seats, [{ ...BOB, name: 'Rob' }]))).toEqual(['Rob', 'Computer']);
  expect(names(withProfiles(seats, [{ ...BOB, name: 'Computer' }]))).toEqual(['Bob', 'Computer']);
});

it('keeps a person called Computer apart from the machine', () => {
  expect(recordKeyOf(seatOf({ ...BOB, name: 'Computer' }))).not.toBe(
    recordKeyOf(computerSeat('random')),
  );
});

it('seats a deleted player as a guest in a rematch', () => {
  expect(seatsAgain([BOB, ALICE].map(seatOf), [ALICE]).map(({ kind }) => kind)).toEqual([
    'guest',
    'profile',
  ]);
});

it('leaves an old match its statement, and gives a rematch the new one', () => {
  const [seats, profiles] = [[seatOf(BOB)], [{ ...BOB, statement: 'New line' }]];
  expect([withProfiles, seatsAgain].map((update) => update(seats, profiles)[0].statement)).toEqual([
    'haha!',
    'New line',
  ]);
});
