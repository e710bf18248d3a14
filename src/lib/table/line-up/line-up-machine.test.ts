import { describe, expect, it } from 'vitest';

import { ALICE, BOB, guests, profile } from '../../../../tests/support/matches';
import { fakeServices, start } from '../../../../tests/support/services';
import { lineUpMachine } from './line-up-machine';
import { problemText } from './screens/problem-words';

const rules = {
  limits: ({ format }) => ({ fewest: 1, most: format === 'pair' ? 2 : 100 }),
  isTooFew: ({ format }, count) => format === 'contest' && count < 3,
  levels: ['pro'],
  discipline: () => 'classic',
};
const problemOf = (table) => problemText(table.context, { tooFew: () => 'A contest needs three.' });

const open = (options = {}) =>
  start(
    lineUpMachine,
    { rules, options, seats: guests(2) },
    fakeServices({ profiles: [BOB, ALICE] }),
  );

function namesAtStart(table) {
  table.send('START');
  return table.root.getSnapshot().output.seats.map(({ name }) => name);
}

describe('the line-up', () => {
  it.each(['0', '-8', '2.5', 'abc', '', '101', '1e1', '0x10'])(
    'scolds the count %j, and keeps it',
    (text) => {
      const table = open();
      table.send('TYPE_COUNT', { text });
      expect(table.send('START')).toBe('scoldCount');
      expect(table.context.typedCount).toBe(text);
      expect(problemOf(table)).toContain('Type a whole number from 1 to 100.');
    },
  );

  it('scolds in the game’s words when the options need more players', () => {
    const table = open({ format: 'contest' });
    expect(table.send('START')).toBe('scoldCount');
    expect(problemOf(table)).toBe('A contest needs three.');
  });

  it('refuses a saved player when every seat is taken', () => {
    const table = open({ format: 'pair' });
    for (const player of [BOB, ALICE, profile('Cy')]) table.send('TOGGLE', { profile: player });
    expect(table.context.problem).toEqual({ code: 'noFreeSeat' });
    expect(namesAtStart(table)).toEqual(['Bob', 'Alice']);
  });

  it('leaves a seat as it was after Back', () => {
    const table = open();
    table.send('TOGGLE', { profile: BOB });
    expect(table.send('OPEN_SEAT', { seat: 0 })).toBe('askName');
    expect(table.send('BACK')).toBe('askCount');
    expect(namesAtStart(table)).toEqual(['Bob', 'Player 2']);
  });

  it('keeps its seats while a larger count is typed', () => {
    const table = open();
    for (const player of [BOB, ALICE]) table.send('TOGGLE', { profile: player });
    for (const text of ['', '1', '10']) table.send('TYPE_COUNT', { text });
    expect(namesAtStart(table).slice(0, 3)).toEqual(['Bob', 'Alice', 'Player 3']);
  });

  it('never gives one profile two seats', () => {
    const table = open();
    table.send('TOGGLE', { profile: BOB });
    table.send('OPEN_SEAT', { seat: 1 });
    expect(table.send('SIGN_IN', { persona: { ...BOB, name: ' Bob ' } })).toBe('scoldName');
    expect(table.context.scolding.name).toEqual({ code: 'seatedName', seat: 0 });
    table.send('SIGN_IN', { persona: ALICE });
    table.send('TYPE_COUNT', { text: '1' });
    table.send('OPEN_SEAT', { seat: 0 });
    table.send('SIGN_IN', { persona: ALICE });
    table.send('TYPE_COUNT', { text: '2' });
    expect(namesAtStart(table)).toEqual(['Alice', 'Player 2']);
  });

  it('gives guests and computers names that nobody has', () => {
    const table = open();
    for (const name of ['Player 3', 'Computer 2']) table.send('TOGGLE', { profile: profile(name) });
    table.send('TYPE_COUNT', { text: '5' });
    for (const seat of [3, 4]) {
      table.send('OPEN_SEAT', { seat });
      table.send('SEAT_COMPUTER', { level: 'pro' });
    }
    expect(namesAtStart(table)).toEqual([
      'Player 3',
      'Computer 2',
      'Player 4',
      'Computer',
      'Computer 3',
    ]);
  });

  it('lets a person be called Computer only while no computer plays', () => {
    const table = open();
    table.send('TOGGLE', { profile: profile('Computer') });
    table.send('OPEN_SEAT', { seat: 1 });
    table.send('SEAT_COMPUTER', { level: 'pro' });
    expect(table.send('START')).toBe('scoldCount');
    expect(problemOf(table)).toContain('Change seat 1');
    table.send('OPEN_SEAT', { seat: 1 });
    table.send('SEAT_GUEST');
    expect(namesAtStart(table)).toEqual(['Computer', 'Player 2']);
  });

  it.each(['Bob\r\n\r\n李\nMary Ann\n', 'Bob, 李,Mary Ann', 'Bob\t李\tMary Ann'])(
    'seats the list %j, and saves no guest',
    (text) => {
      const table = open();
      table.send('OPEN_LIST');
      table.send('USE_LIST', { text });
      expect(table.context.bench.map(({ kind }) => kind)).toEqual(['profile', 'guest', 'guest']);
      expect(namesAtStart(table)).toEqual(['Bob', '李', 'Mary Ann']);
      expect(table.services.profiles()).toHaveLength(2);
    },
  );

  it.each([
    ['Bob\n123', 'Name 2, “123”, will not do. A name needs at least one letter'],
    ['Bob\n Bob', 'twice'],
    [' \n', 'some names'],
    ['a\n'.repeat(101), 'room for 100'],
  ])('names the fault in the list %#', (text, fault) => {
    const table = open();
    table.send('OPEN_LIST');
    expect(table.send('USE_LIST', { text })).toBe('scoldList');
    expect(problemOf(table)).toContain(fault);
  });
});
