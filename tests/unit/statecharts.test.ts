import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fromCallback, transition } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { computerSeat } from '$lib/core/seat';
import { hoopsLineUp } from '$lib/games/hoops/machines/line-up';
import { MACHINES, nodesOf, PAGE, withDiagrams } from '../../scripts/statecharts';
import {
  ALICE,
  BOB,
  duel,
  guests,
  hoops,
  matchOf,
  throws,
  turn,
  turnScoring,
} from '../support/matches';
import { fakeServices } from '../support/services';

const services = { ...fakeServices({ profiles: [BOB, ALICE] }), random: () => 1 };
const plain = (...types) => types.map((type) => ({ type }));
const signIns = [BOB, ALICE, { ...BOB, name: '123' }].map((persona) => ({
  type: 'SIGN_IN',
  persona,
}));
const lineUps = ['start', 'practice', 'back'].map((exit) => ({
  exit,
  seats: guests(3),
  options: { style: 'classic', format: 'single', clock: 'off' },
}));
const tournament = (facts) =>
  matchOf('tournament', { format: 'knockout', rounds: 3 }, guests(3), [
    { type: 'draw', order: [0, 1, 2] },
    ...facts,
  ]);
const dialogs = plain('ASK_ABANDON', 'ABANDON', 'KEEP_PLAYING', 'ASK_WITHDRAW');

/** For each chart: where to start, the events to try, and what each invoked actor may answer. */
const WALKS = {
  'Go Hooping': {
    inputs: [{}],
    events: [
      ...[0, 1, 3].map((digit) => ({ type: 'ANSWER', digit })),
      ...plain('TRY_SKILL', 'BACK'),
      { type: 'MOVE_TO', station: 1 },
      { type: 'SHOOT', flick: { power: 1, direction: 0 } },
    ],
    outputs: {
      lineUp: lineUps,
      match: [true, false].map((wasAbandoned) => ({
        wasAbandoned,
        match: hoops(guests(1), turnScoring(9)),
      })),
    },
  },
  'A Hooping match': {
    inputs: [
      { match: hoops(guests(2), []) },
      { match: hoops(guests(1), turnScoring(9)) },
      { match: hoops(guests(3), turn(1, ''), { style: 'skill', format: 'contest' }) },
    ],
    events: [
      ...dialogs,
      ...plain('SHOOT_ALL', 'LANDED', 'PAUSE', 'RESUME', 'CONTINUE'),
      ...[1, 8].map((rack) => ({ type: 'CHOOSE_RACK', rack })),
      { type: 'SHOOT', flick: { power: 1, direction: 0 } },
      { type: 'WITHDRAW', seat: 0 },
    ],
  },
  'Rock Paper Scissors Spock Lizard': {
    inputs: [{}],
    events: [
      ...plain('VS_COMPUTER', 'VS_PLAYER', 'TOURNAMENT', 'EXIT', 'BACK', 'PLAY_AGAIN', 'MAIN_MENU'),
      ...signIns,
      { type: 'CHOOSE_LENGTH', rounds: 3 },
      { type: 'CHOOSE_OPPONENT', opponent: 'random' },
    ],
    outputs: {
      match: ['ended', 'abandoned'].map((exit) => ({
        exit,
        match: duel([BOB, ALICE], '21 21'),
        past: [],
      })),
      tournament: [{ wasAbandoned: false }],
    },
  },
  'A match of throws': {
    inputs: [
      { match: duel([BOB, ALICE], ''), allowsWithdrawal: true },
      { match: duel([BOB, ALICE], '21 21') },
      { match: duel([BOB, computerSeat('mindReader')], '') },
    ],
    events: [
      ...dialogs,
      ...plain('READY', 'SKIP', 'CONTINUE'),
      ...['rock', 'paper'].map((gesture) => ({ type: 'PICK', gesture })),
    ],
    outputs: { recall: [[]] },
  },
  'A tournament': {
    inputs: [{}, { resume: tournament([]) }, { resume: tournament(throws('21 21 21 21')) }],
    events: [
      ...dialogs,
      ...plain('CONTINUE', 'PLAY_AGAIN', 'MAIN_MENU'),
      { type: 'WITHDRAW', seat: 0 },
    ],
    outputs: {
      lineUp: lineUps.map((lineUp) => ({ ...lineUp, options: { format: 'league', rounds: 3 } })),
      match: ['ended', 'abandoned', 'withdrawing'].map((exit) => ({
        exit,
        match: duel([BOB, ALICE], '21 21'),
      })),
    },
  },
  'The line-up': {
    inputs: [{ rules: hoopsLineUp, options: {}, seats: guests(2) }],
    events: [
      ...plain('START', 'PRACTISE', 'BACK', 'OPEN_LIST', 'SEAT_GUEST'),
      ...signIns,
      ...['3', 'abc'].flatMap((text) => [
        { type: 'TYPE_COUNT', text },
        { type: 'USE_LIST', text },
      ]),
      { type: 'OPEN_SEAT', seat: 0 },
      { type: 'TOGGLE', profile: BOB },
      { type: 'SEAT_COMPUTER', level: 'pro' },
      { type: 'CHOOSE', option: 'style', value: 'skill' },
    ],
  },
};

const keysIn = (value) =>
  typeof value === 'string'
    ? [value]
    : Object.entries(value).flatMap(([key, inner]) => [key, ...keysIn(inner)]);

describe.each(Object.entries(MACHINES))('%s', (title, real) => {
  const { inputs, events, outputs = {} } = WALKS[title];
  const machine = real.provide({
    actors: Object.fromEntries(Object.keys(outputs).map((name) => [name, fromCallback(() => {})])),
  });
  const nodes = nodesOf(machine.root);
  const ownEvents = nodes.flatMap((node) => [
    ...node.after.map(({ eventType }) => ({ type: eventType })),
    ...node.invoke.flatMap(({ id, src }) =>
      outputs[src].map((output) => ({ type: `xstate.done.actor.${id}`, output })),
    ),
  ]);

  // Enough of the context to tell apart the states that lead somewhere new.
  const serializeState = ({ value, context }) =>
    JSON.stringify([
      value,
      context.typedCount,
      context.seats?.length,
      context.countdown,
      context.game?.score?.tally,
      context.game?.seatToMove,
    ]);
  const snapshots = inputs.flatMap((input) =>
    getShortestPaths(machine, {
      input: { services, ...input },
      events: [...events, ...ownEvents],
      serializeState,
    }).map(({ state }) => state),
  );

  it('can come to rest in every state that is not a mere junction', () => {
    const reached = new Set(snapshots.flatMap(({ value }) => keysIn(value)));
    expect(
      nodes
        .filter((node) => !node.always && node.type !== 'history' && !reached.has(node.key))
        .map(({ key }) => key),
    ).toEqual([]);
  });

  it('has no junction that nothing leads to', () => {
    const targets = [machine.root, ...nodes].flatMap((node) =>
      [
        ...node.transitions.values(),
        node.always ?? [],
        node.type === 'compound' ? [node.initial] : [],
      ]
        .flat()
        .flatMap(({ target }) => target ?? []),
    );
    expect(
      nodes
        .filter((node) => !targets.includes(node) && node.type !== 'compound')
        .map(({ key }) => key),
    ).toEqual([]);
  });

  it('is unchanged by an event that a state does not expect', () => {
    const everyEvent = [...Object.values(WALKS).flatMap((walk) => walk.events), ...ownEvents];
    let tried = 0;
    for (const snapshot of snapshots.filter(({ status }) => status === 'active')) {
      const expected = nodes
        .filter(({ key }) => keysIn(snapshot.value).includes(key))
        .flatMap((node) => [...node.transitions.keys()]);
      for (const event of everyEvent.filter(({ type }) => !expected.includes(type))) {
        const [next, actions] = transition(machine, snapshot, event);
        expect([next.value, next.context === snapshot.context, actions]).toEqual([
          snapshot.value,
          true,
          [],
        ]);
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(100);
  });
});

it('has the architecture page’s diagrams up to date (run `npm run docs`)', () => {
  const page = readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n');
  expect(page).toBe(withDiagrams(page));
});
