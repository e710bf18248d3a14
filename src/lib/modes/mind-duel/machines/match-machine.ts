import { assign, enqueueActions, setup } from 'xstate';
import type { Strategy } from '$lib/core/player';
import { recall } from '$lib/games/rpssl/machines/recall';
import type { Exchange, ThrowerView } from '$lib/games/rpssl/rules/game';
import type { Gesture } from '$lib/games/rpssl/rules/gestures';
import { withNewFact, type MatchInput, type MatchOutput, type Tag } from '$lib/runtime/contract';
import {
  leavingMachine,
  type LeavingOutput,
  type LeavingRequest,
} from '$lib/table/leaving/leaving-machine';
import { isOver, roundsOf, type Fact, type Guess, type MindDuel } from '../rules/replay';
import { guesser } from '../strategies/guessing';

export interface MatchContext extends MatchInput<MindDuel> {
  readonly guess: Strategy<ThrowerView, Guess>;
}

export type MatchEvent =
  /** `after` is how many throws the screen was showing. */
  { type: 'THROW'; gesture: Gesture; after: number } | { type: 'CONTINUE' } | LeavingRequest;

/** Plays twenty throws on one screen, which shows each while it waits for the next. */
export const matchMachine = setup({
  types: {
    context: {} as MatchContext,
    events: {} as MatchEvent,
    input: {} as MatchInput<MindDuel>,
    output: {} as MatchOutput<MindDuel>,
    tags: {} as Tag,
  },
  actors: { recall, leaving: leavingMachine },
  guards: {
    wasSeenOut: ({ context: { match, bookmark } }) => isOver(match) && bookmark === 'result',
    isOver: ({ context }) => isOver(context.match),
    hasGuessed: ({ context }) => context.match.facts.at(-1)?.type === 'guess',
    /** A screen is drawn only once its guess is stored, so a tap that outruns it is not taken. */
    answersStoredGuess: ({ context }, after: number) => after === roundsOf(context.match).length,
    choseToStay: (_, { choice }: LeavingOutput) => choice === 'stay',
  },
  actions: {
    announceOpened: ({ context: { announce, match } }) => announce({ type: 'OPENED', match }),
    announceAbandoned: ({ context }) => context.announce({ type: 'ABANDONED' }),
    remind: assign(({ context }, past: Exchange[]) => ({
      guess: guesser(context.services.random, past),
    })),
    record: enqueueActions(({ context, enqueue }, fact: Fact) => {
      const news = { type: 'FACT', fact, at: context.services.now() } as const;
      enqueue.assign({ match: withNewFact(context.match, news) });
      enqueue(() => context.announce(news));
    }),
  },
}).createMachine({
  id: 'mindDuelMatch',
  context: ({ input }) => ({ ...input, guess: guesser(input.services.random, []) }),
  output: ({ context: { match } }) => ({ ending: isOver(match) ? 'finished' : 'abandoned', match }),
  entry: 'announceOpened',
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'wasSeenOut', target: 'finished' }, { target: 'recalling' }] },
    recalling: {
      invoke: {
        src: 'recall',
        input: ({ context: { services, match } }) => ({ services, match }),
        onDone: {
          target: 'guessing',
          actions: { type: 'remind', params: ({ event }) => event.output },
        },
        onError: 'guessing',
      },
    },
    guessing: {
      always: [
        { guard: 'isOver', target: 'lastThrow' },
        { guard: 'hasGuessed', target: 'quickThrow' },
        {
          target: 'quickThrow',
          actions: {
            type: 'record',
            params: ({ context: { guess, match } }) => ({
              type: 'guess',
              ...guess({ exchanges: roundsOf(match) }),
            }),
          },
        },
      ],
    },
    quickThrow: {
      tags: 'move',
      on: {
        THROW: {
          guard: { type: 'answersStoredGuess', params: ({ event }) => event.after },
          target: 'guessing',
          actions: {
            type: 'record',
            params: ({ event: { gesture } }) => ({ type: 'throw', gesture }),
          },
        },
        ASK_ABANDON: 'leaving',
      },
    },
    lastThrow: { tags: 'outcome', on: { CONTINUE: 'finished' } },
    leaving: {
      invoke: {
        src: 'leaving',
        input: { whole: 'match' },
        onDone: [
          {
            guard: { type: 'choseToStay', params: ({ event }) => event.output },
            target: 'quickThrow',
          },
          { target: 'left', actions: 'announceAbandoned' },
        ],
      },
    },
    left: { type: 'final' },
    finished: { type: 'final' },
  },
});
