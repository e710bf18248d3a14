import { assign, fromPromise, setup } from 'xstate';
import { isPastOutcome, type Bookmark } from '$lib/core/bookmark';
import { sure } from '$lib/core/result';
import type { Services } from '$lib/core/services';
import { RpsslGame } from '../rules/game';
import type { Gesture } from '../rules/gestures';
import { DISCIPLINE } from '../rules/record';
import type { RpsslMatch } from '../rules/replay';
import { exchangesIn, type Exchange } from '../strategies/opponent';

export interface MatchInput {
  readonly services: Services;
  readonly match: RpsslMatch;
  readonly bookmark?: Bookmark;
  /** In a tournament, a match can be left to withdraw someone. */
  readonly allowsWithdrawal?: boolean;
}

export interface MatchOutput {
  readonly exit: 'ended' | 'abandoned' | 'withdrawing';
  readonly match: RpsslMatch;
  readonly past: readonly Exchange[];
}

export interface MatchContext {
  readonly services: Services;
  readonly game: RpsslGame;
  readonly bookmark?: Bookmark;
  /** What a Mind reader recalls of earlier matches. */
  readonly past: readonly Exchange[];
  /** The throw that the player answered with, when last asked. */
  readonly answer?: Gesture;
  readonly allowsWithdrawal: boolean;
}

export type MatchEvent =
  | { type: 'PICK'; gesture: Gesture }
  | { type: 'READY' }
  | { type: 'SKIP' }
  | { type: 'CONTINUE' }
  | { type: 'ASK_WITHDRAW' }
  | { type: 'ASK_ABANDON' }
  | { type: 'ABANDON' }
  | { type: 'KEEP_PLAYING' };

export function hasMindReader({ players }: RpsslMatch): boolean {
  return players.some((seat) => seat.kind === 'computer' && seat.level === 'mindReader');
}

async function recall({ services, match }: MatchInput): Promise<Exchange[]> {
  const profile = services
    .profiles()
    .find(({ id }) => match.players.some((seat) => seat.kind === 'profile' && seat.id === id));
  if (!profile) return [];
  const bouts = await services.boutsAgainstComputer(profile, DISCIPLINE);
  return exchangesIn(
    profile.id,
    bouts.filter(({ matchId }) => matchId !== match.id),
  );
}

export const matchMachine = setup({
  types: {
    context: {} as MatchContext,
    events: {} as MatchEvent,
    input: {} as MatchInput,
    output: {} as MatchOutput,
  },
  actors: { recall: fromPromise<Exchange[], MatchInput>(({ input }) => recall(input)) },
  guards: {
    hasMindReader: ({ context }) => hasMindReader(context.game.match),
    isOver: ({ context }) => context.game.isOver,
    hasAnswered: ({ context }) => context.answer !== undefined,
    needsHandOver: ({ context }) => context.game.needsHandOver,
    hasRoundToShow: ({ context: { game } }) => game.hasAudience && game.roundIsComplete,
    wasLeftOnReveal: ({ context: { game, bookmark } }) =>
      game.hasAudience && game.roundIsComplete && !isPastOutcome(bookmark),
    isDraw: ({ context }) => context.game.score.rounds.at(-1)?.winner === undefined,
    allowsWithdrawal: ({ context }) => context.allowsWithdrawal,
  },
  actions: {
    ask: assign({ answer: ({ context }) => context.game.ask() }),
    play: assign(({ context }, gesture: Gesture) => ({
      game: context.game.play(gesture),
      answer: undefined,
    })),
    remind: assign(({ context }, past: Exchange[]) => ({
      past,
      game: RpsslGame.open(context.game.match, context.services.random, past),
    })),
    discard: ({ context }) => context.services.discardMatch(context.game.match.id),
  },
  delays: {
    chant: ({ context }) => (context.services.reducesMotion() ? 50 : 1200),
    clash: ({ context }) => (context.services.reducesMotion() ? 0 : 850),
  },
}).createMachine({
  id: 'rpsslMatch',
  context: ({ input: { services, match, bookmark, allowsWithdrawal = false } }) => ({
    services,
    bookmark,
    game: RpsslGame.open(match, services.random),
    past: [],
    allowsWithdrawal,
  }),
  output: ({ context, event }) => ({
    exit: event.output as MatchOutput['exit'],
    match: context.game.match,
    past: context.past,
  }),
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'hasMindReader', target: 'recalling' }, { target: 'play' }] },
    recalling: {
      invoke: {
        src: 'recall',
        input: ({ context }) => ({ services: context.services, match: context.game.match }),
        onDone: {
          target: 'play',
          actions: { type: 'remind', params: ({ event }) => event.output },
        },
        onError: 'play',
      },
    },
    play: {
      initial: 'resuming',
      on: {
        ASK_ABANDON: 'confirmAbandon',
        ASK_WITHDRAW: { guard: 'allowsWithdrawal', target: 'withdrawing' },
      },
      states: {
        resuming: {
          always: [{ guard: 'wasLeftOnReveal', target: 'reveal' }, { target: 'nextThrow' }],
        },
        nextThrow: {
          always: [{ guard: 'isOver', target: '#rpsslMatch.ended' }, { target: 'asking' }],
        },
        asking: {
          entry: 'ask',
          always: [
            {
              guard: 'hasAnswered',
              target: 'thrown',
              actions: { type: 'play', params: ({ context }) => sure(context.answer) },
            },
            { guard: 'needsHandOver', target: 'handOver' },
            { target: 'pick' },
          ],
        },
        handOver: { tags: 'move', on: { READY: 'pick' } },
        pick: {
          tags: 'move',
          on: {
            PICK: {
              target: 'thrown',
              actions: { type: 'play', params: ({ event }) => event.gesture },
            },
          },
        },
        thrown: { always: [{ guard: 'hasRoundToShow', target: 'chant' }, { target: 'nextThrow' }] },
        chant: { tags: 'outcome', after: { chant: 'clash' }, on: { SKIP: 'reveal' } },
        clash: { tags: 'outcome', after: { clash: 'reveal' }, on: { SKIP: 'reveal' } },
        reveal: {
          tags: 'outcome',
          initial: 'judging',
          states: {
            judging: { always: [{ guard: 'isDraw', target: 'draw' }, { target: 'roundWon' }] },
            draw: {},
            roundWon: {},
          },
          on: { CONTINUE: 'nextThrow' },
        },
        whereWeWere: { type: 'history' },
      },
    },
    confirmAbandon: { on: { ABANDON: 'abandoned', KEEP_PLAYING: 'play.whereWeWere' } },
    abandoned: { type: 'final', entry: 'discard', output: 'abandoned' },
    withdrawing: { type: 'final', output: 'withdrawing' },
    ended: { type: 'final', output: 'ended' },
  },
});
