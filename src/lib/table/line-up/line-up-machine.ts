import { assertEvent, assign, setup } from 'xstate';
import type { Profile } from '$lib/core/profile';
import { problemOf, unwrap, type Result } from '$lib/core/result';
import { seatOf, type Seat } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import type { Tag } from '$lib/runtime/contract';
import { signInMachine, type SignInInput, type SignInOutput } from '../sign-in/sign-in-machine';
import type { LineUpProblem } from './line-up-problem';
import type { LineUpRules, Options } from './line-up-rules';
import {
  benchFrom,
  clashWithComputer,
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
  readonly problem?: LineUpProblem;
  readonly exit: LineUpOutput['exit'];
}

export type LineUpEvent =
  | { type: 'TYPE_COUNT'; text: string }
  | { type: 'CHOOSE'; option: string; value: string | number }
  | { type: 'TOGGLE'; profile: Profile }
  | { type: 'OPEN_SEAT'; seat: number }
  | { type: 'OPEN_LIST' }
  | { type: 'USE_LIST'; text: string }
  | { type: 'START' }
  | { type: 'PRACTISE' }
  | { type: 'BACK' };

function countOf({ rules, options }: LineUpContext, typed: string): Result<number, LineUpProblem> {
  const { fewest, most } = rules.limits(options);
  return parseCount(typed, fewest, most);
}

function obstacleToStart(context: LineUpContext): LineUpProblem | undefined {
  const count = countOf(context, context.typedCount);
  if (!count.ok) return count.problem;
  if (context.rules.isTooFew?.(context.options, count.value)) return { code: 'tooFewForOptions' };
  return clashWithComputer(context.bench, count.value);
}

function signInFor({ services, rules, bench, count, editing }: LineUpContext): SignInInput {
  return {
    services,
    place: { kind: 'seat', index: editing },
    occupant: bench[editing],
    levels: rules.levels,
    offersAssist: rules.countsAssist !== undefined,
    clashOf(name) {
      const seat = seatNamed(bench, count, name);
      return seat === -1 || seat === editing ? undefined : { code: 'seatedName', seat };
    },
  };
}

function listOf(
  { rules, options, services }: LineUpContext,
  text: string,
): Result<Seat[], LineUpProblem> {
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

/** Asks how many play, who they are and with which options. A game's `LineUpRules` set the limits. */
export const lineUpMachine = setup({
  types: {
    context: {} as LineUpContext,
    events: {} as LineUpEvent,
    input: {} as LineUpInput,
    output: {} as LineUpOutput,
    tags: {} as Tag,
  },
  actors: { signIn: signInMachine },
  guards: {
    canStart: ({ context }) => obstacleToStart(context) === undefined,
    hasRoom({ context, event }) {
      assertEvent(event, 'TOGGLE');
      return hasRoomFor(context, event.profile);
    },
    isGoodList({ context, event }) {
      assertEvent(event, 'USE_LIST');
      return listOf(context, event.text).ok;
    },
  },
  actions: {
    clearProblem: assign({ problem: undefined }),
    leave: assign((_, exit: LineUpOutput['exit']) => ({ exit })),
    fillSeat: assign(({ context: { bench, editing } }, answer: SignInOutput) => {
      if (answer.choice === 'back') return {};
      return {
        bench: withOccupant(bench, editing, answer.choice === 'seat' ? answer.seat : undefined),
      };
    }),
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
      states: { askCount: { entry: 'clearProblem' }, scoldCount: {} },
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
            actions: assign({ problem: { code: 'noFreeSeat' } }),
          },
        ],
        OPEN_SEAT: { target: 'seat', actions: assign({ editing: ({ event }) => event.seat }) },
        OPEN_LIST: 'list',
        START: [
          { guard: 'canStart', target: 'done', actions: { type: 'leave', params: 'start' } },
          {
            target: '.scoldCount',
            actions: assign({ problem: ({ context }) => obstacleToStart(context) }),
          },
        ],
        PRACTISE: { target: 'done', actions: { type: 'leave', params: 'practice' } },
        BACK: 'done',
      },
    },
    seat: {
      invoke: {
        src: 'signIn',
        input: ({ context }) => signInFor(context),
        onDone: {
          target: 'table',
          actions: { type: 'fillSeat', params: ({ event }) => event.output },
        },
      },
    },
    list: {
      tags: 'hasBack',
      initial: 'askList',
      states: { askList: { entry: 'clearProblem' }, scoldList: {} },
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
