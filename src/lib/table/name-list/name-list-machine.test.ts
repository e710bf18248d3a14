import { expect, it } from 'vitest';
import { seatOf } from '$lib/core/seat';
import { ALICE, BOB } from '../../../../tests/support/matches';
import { fakeServices, start } from '../../../../tests/support/services';
import { nameListMachine } from './name-list-machine';
import { nameListView } from './screens/views';

function paste(text) {
  const input = { seated: [seatOf(ALICE)], most: 3, text: '' };
  const list = start(nameListMachine, input, fakeServices({ profiles: [ALICE, BOB] }));
  list.send('TYPE_LIST', { text });
  return list;
}

function answer(list, event) {
  list.send(event);
  const { choice, seats, text } = list.root.getSnapshot().output;
  return { choice, text, seats: seats.map(({ kind, name }) => `${kind} ${name}`) };
}

it('seats saved players under their profiles, and saves no guest', () => {
  const list = paste('1. Bob\n2. 李');
  expect(answer(list, 'USE_LIST')).toMatchObject({
    choice: 'replace',
    seats: ['profile Bob', 'guest 李'],
  });
  expect(list.services.profiles()).toEqual([ALICE, BOB]);
});

it('adds only those who are not seated yet', () => {
  expect(answer(paste('Alice, Bob, Cy'), 'ADD_LIST')).toMatchObject({
    choice: 'add',
    seats: ['profile Bob', 'guest Cy'],
  });
});

it('hands the text back after Back', () => {
  expect(answer(paste('Cy,'), 'BACK')).toEqual({ choice: 'back', seats: [], text: 'Cy,' });
});

it('seats the reading that was chosen', () => {
  const list = paste('Cy, Di');
  list.send('READ_AS', { reading: 'rows' });
  expect(answer(list, 'USE_LIST').seats).toEqual(['guest Cy, Di']);
});

it('shows who will be seated, and why the rest will not', () => {
  expect(nameListView(paste('Bob\nCy\nCy\n123').context)).toMatchObject({
    summary: '2 people will be seated, with 1 saved player among them.',
    leftOut: [expect.stringMatching(/twice.*“Cy”/), expect.stringMatching(/one letter.*“123”/)],
  });
});

it.each([
  [' \n', 'USE_LIST', 'some names'],
  ['123', 'USE_LIST', 'no names'],
  [`Cy\n${'a'.repeat(25)}`, 'USE_LIST', 'up to 24'],
  ['Cy, Di, Ed, Flo', 'USE_LIST', 'room for 3'],
  ['Cy, Di, Ed', 'ADD_LIST', 'room for 2'],
  ['Alice', 'ADD_LIST', 'seated already'],
])('scolds %j at %s, and keeps the text', (text, event, words) => {
  const list = paste(text);
  expect(list.send(event)).toBe('scoldList');
  expect(nameListView(list.context)).toMatchObject({
    text,
    problem: expect.stringContaining(words),
  });
});
