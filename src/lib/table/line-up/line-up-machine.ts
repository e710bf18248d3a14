import { assign, enqueueActions, setup } from 'xstate';
import {
  parsePersona,
  profileFor,
  type Persona,
  type Profile,
  type Scolding,
} from '$lib/core/profile';
import { problemOf, refuse, unwrap, type Result } from '$lib/core/result';
import { computerSeat, seatOf, type Level, type Seat } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import type { LineUpRules, Options } from './line-up-rules';
import {
  benchFrom,
  impostorAmong,
  nextFreeSeat,
  parseCount,
  parseNameList,
  seatNamed,
  seatsFrom,
  withOccupant,
  type Bench,
} from './seating';

export interface LineUp {
  readonly options: Options;
  readonly seats: readonly Seat[];
}

export interface LineUpInput extends LineUp {
  readonly services: Services;
  readonly rules: LineUpRules;
}

export interface LineUpOutput extends LineUp {
  readonly exit: 'start' | 'practice' | 'back';
}

export interface LineUpContext {
  readonly services: Services;
  readonly rules: LineUpRules;
  readonly options: Options;
  readonly bench: Bench;
  readonly typedCount: string;
  /** The last good count. */
  readonly count: number;
  /** The seat being filled. */
  readonly editing: number;
  readonly problem?: string;
  readonly scolding?: Scolding;
  readonly exit: LineUpOutput['exit'];
}

export type LineUpEvent =
  | { type: 'TYPE_COUNT'; text: string }
  | { type: 'CHOOSE'; option: string; value: string | number }
  | { type: 'TOGGLE'; profile: Profile }
  | { type: 'OPEN_SEAT'; seat: number }
  | { type: 'SIGN_IN'; persona: Persona }
  | { type: 'SEAT_COMPUTER'; level: Level }
  | { type: 'SEAT_GUEST' }
  | { type: 'OPEN_LIST' }
  | { type: 'USE_LIST'; text: string }
  | { type: 'START' }
  | { type: 'PRACTISE' }
  | { type: 'BACK' };

function countOf({ rules, options }: LineUpContext, typed: string): Result<number> {
  const { fewest, most } = rules.limits(options);
  return parseCount(typed, fewest, most);
}

function startingCount(context: LineUpContext): Result<number> {
  const count = countOf(context, context.typedCount);
  const objection =
    count.ok &&
    (context.rules.objection?.(context.options, count.value) ??
      impostorAmong(context.bench, count.value));
  return objection ? refuse(objection) : count;
}

function personaOf(
  { bench, count, editing }: LineUpContext,
  typed: Persona,
): Result<Persona, Scolding> {
  return parsePersona(typed, (name) => {
    const seat = seatNamed(bench, count, name);
    return seat === -1 || seat === editing
      ? undefined
      : `That player already has seat ${seat + 1}. Choose another name.`;
  });
}

function listOf({ rules, options, services }: LineUpContext, text: string): Result<Seat[]> {
  return parseNameList(text, services.profiles(), rules.limits(options).most);
}

function hasRoomFor({ bench, count, rules, options }: LineUpContext, { name }: Profile): boolean {
  return (
    seatNamed(bench, count, name) !== -1 || nextFreeSeat(bench, count) < rules.limits(options).most
  );
}

const counting = (count: number): Pick<LineUpContext, 'count' | 'typedCount'> => ({
  count,
  typedCount: String(count),
});

export const lineUpMachine = setup({
  types: {
    context: {} as LineUpContext,
    events: {} as LineUpEvent,
    input: {} as LineUpInput,
    output: {} as LineUpOutput,
  },
  guards: {
    canStart: ({ context }) => startingCount(context).ok,
    hasRoom: ({ context, event }) => event.type === 'TOGGLE' && hasRoomFor(context, event.profile),
    isGoodPersona: ({ context, event }) =>
      event.type === 'SIGN_IN' && personaOf(context, event.persona).ok,
    isGoodList: ({ context, event }) => event.type === 'USE_LIST' && listOf(context, event.text).ok,
  },
  actions: {
    forgive: assign({ problem: undefined, scolding: undefined }),
    leave: assign((_, exit: LineUpOutput['exit']) => ({ exit })),
    fillSeat: assign(({ context }, seat: Seat | undefined) => ({
      bench: withOccupant(context.bench, context.editing, seat),
    })),
    typeCount: assign(({ context }, typedCount: string) => {
      const count = countOf(context, typedCount);
      return { typedCount, count: count.ok ? count.value : context.count };
    }),
    toggle: assign(({ context: { bench, count } }, profile: Profile) => {
      const held = seatNamed(bench, count, profile.name);
      if (held !== -1)
        return {
          bench: withOccupant(
            bench,
            held,
            bench[held]?.kind === 'guest' ? seatOf(profile) : undefined,
          ),
        };
      const seat = nextFreeSeat(bench, count);
      return {
        bench: withOccupant(bench, seat, seatOf(profile)),
        ...(seat === count && counting(count + 1)),
      };
    }),
    signIn: enqueueActions(({ context, enqueue }, typed: Persona) => {
      const { services, bench, editing } = context;
      const profile = profileFor(
        unwrap(personaOf(context, typed)),
        services.profiles(),
        services.makeId,
      );
      enqueue(() => services.keepProfile(profile));
      enqueue.assign({ bench: withOccupant(bench, editing, seatOf(profile)) });
    }),
    useList: assign(({ context }, text: string) => {
      const bench = unwrap(listOf(context, text));
      return {
        bench,
        ...counting(Math.max(bench.length, context.rules.limits(context.options).fewest)),
      };
    }),
  },
}).createMachine({
  id: 'lineUp',
  context: ({ input: { seats, ...input } }) => ({
    ...input,
    bench: benchFrom(seats),
    ...counting(seats.length),
    editing: 0,
    exit: 'back',
  }),
  output: ({ context: { exit, options, bench, count } }) => ({
    exit,
    options,
    seats: seatsFrom(bench, count),
  }),
  initial: 'table',
  states: {
    table: {
      initial: 'askCount',
      states: { askCount: { entry: 'forgive' }, scoldCount: {} },
      on: {
        TYPE_COUNT: {
          target: '.askCount',
          actions: { type: 'typeCount', params: ({ event }) => event.text },
        },
        CHOOSE: {
          target: '.askCount',
          actions: assign({
            options: ({ context, event }) => ({ ...context.options, [event.option]: event.value }),
          }),
        },
        TOGGLE: [
          {
            guard: 'hasRoom',
            target: '.askCount',
            actions: { type: 'toggle', params: ({ event }) => event.profile },
          },
          {
            target: '.scoldCount',
            actions: assign({ problem: 'Every seat is taken. Free one first.' }),
          },
        ],
        OPEN_SEAT: { target: 'seat', actions: assign({ editing: ({ event }) => event.seat }) },
        OPEN_LIST: 'list',
        START: [
          { guard: 'canStart', target: 'done', actions: { type: 'leave', params: 'start' } },
          {
            target: '.scoldCount',
            actions: assign({ problem: ({ context }) => problemOf(startingCount(context)) }),
          },
        ],
        PRACTISE: { target: 'done', actions: { type: 'leave', params: 'practice' } },
        BACK: 'done',
      },
    },
    seat: {
      tags: 'hasBack',
      initial: 'askSeat',
      states: { askSeat: { entry: 'forgive' }, scoldSeat: {} },
      on: {
        SIGN_IN: [
          {
            guard: 'isGoodPersona',
            target: 'table',
            actions: { type: 'signIn', params: ({ event }) => event.persona },
          },
          {
            target: '.scoldSeat',
            actions: assign({
              scolding: ({ context, event }) => problemOf(personaOf(context, event.persona)),
            }),
          },
        ],
        SEAT_COMPUTER: {
          target: 'table',
          actions: { type: 'fillSeat', params: ({ event }) => computerSeat(event.level) },
        },
        SEAT_GUEST: { target: 'table', actions: { type: 'fillSeat', params: () => undefined } },
        BACK: 'table',
      },
    },
    list: {
      tags: 'hasBack',
      initial: 'askList',
      states: { askList: { entry: 'forgive' }, scoldList: {} },
      on: {
        USE_LIST: [
          {
            guard: 'isGoodList',
            target: 'table',
            actions: { type: 'useList', params: ({ event }) => event.text },
          },
          {
            target: '.scoldList',
            actions: assign({
              problem: ({ context, event }) => problemOf(listOf(context, event.text)),
            }),
          },
        ],
        BACK: 'table',
      },
    },
    done: { type: 'final' },
  },
});
