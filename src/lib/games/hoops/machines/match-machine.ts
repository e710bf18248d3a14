import { assign, setup } from 'xstate';
import { isPastOutcome, type Bookmark } from '$lib/core/bookmark';
import { sure } from '$lib/core/result';
import type { Services } from '$lib/core/services';
import { HoopsGame } from '../rules/game';
import type { Flick } from '../physics/aim';
import { mayWithdraw, type HoopsMatch } from '../rules/replay';
import type { Move } from '../rules/shooter';
import { isRack } from '../rules/turn';

export interface MatchInput {
  readonly services: Services;
  readonly match: HoopsMatch;
  readonly bookmark?: Bookmark;
}

export interface MatchContext {
  readonly services: Services;
  readonly game: HoopsGame;
  readonly bookmark?: Bookmark;
  /** The move that the player answered with, when last asked. */
  readonly answer?: Move;
  /** The stopwatch reading at which the running clock showed its full time. */
  readonly clockZero: number;
  /** Seconds left of the countdown after a pause. */
  readonly countdown: number;
}

export type MatchEvent =
  | { type: 'CHOOSE_RACK'; rack: number }
  | { type: 'SHOOT'; flick?: Flick }
  | { type: 'SHOOT_ALL' }
  | { type: 'LANDED' }
  | { type: 'PAUSE' }
  | { type: 'RESUME' }
  | { type: 'CONTINUE' }
  | { type: 'ASK_WITHDRAW' }
  | { type: 'WITHDRAW'; seat: number }
  | { type: 'ASK_ABANDON' }
  | { type: 'ABANDON' }
  | { type: 'KEEP_PLAYING' };

const SECOND = 1000;

function clockUsed({ services, game, clockZero }: MatchContext): number {
  const used = Math.round(services.stopwatch() - clockZero);
  return Math.min(sure(game.timeLimit), Math.max(used, sure(game.progress.turn).clockUsed));
}

const shotsTaken = ({ game }: MatchContext): number => game.progress.turn?.shots.length ?? 0;

/** Whether the latest fact ended a turn, so that its scorecard is the screen to come back to. */
function turnJustEnded(context: MatchContext): boolean {
  const latest = context.game.match.facts.at(-1)?.type;
  return (latest === 'ball' || latest === 'buzzer') && shotsTaken(context) === 0;
}

export const matchMachine = setup({
  types: {
    context: {} as MatchContext,
    events: {} as MatchEvent,
    input: {} as MatchInput,
    output: {} as { match: HoopsMatch; wasAbandoned: boolean },
  },
  guards: {
    isOver: ({ context }) => context.game.isOver,
    turnJustEnded: ({ context }) => turnJustEnded(context),
    wasLeftOnScorecard: ({ context }) => turnJustEnded(context) && !isPastOutcome(context.bookmark),
    hasAnswered: ({ context }) => context.answer !== undefined,
    needsMoneyRack: ({ context }) => !context.game.progress.turn,
    isRack: ({ event }) => event.type === 'CHOOSE_RACK' && isRack(event.rack),
    isClassic: ({ context }) => context.game.isClassic,
    isPlayable: ({ context, event }) =>
      event.type === 'SHOOT' && (context.game.isClassic || !!event.flick),
    clockHasStarted: ({ context }) => !!context.game.timeLimit && shotsTaken(context) > 0,
    timeIsUp: ({ context }) => clockUsed(context) === context.game.timeLimit,
    isCounting: ({ context }) => context.countdown > 1,
    someoneMayWithdraw: ({ context }) => mayWithdraw(context.game.progress).length > 0,
    mayWithdraw: ({ context, event }) =>
      event.type === 'WITHDRAW' && mayWithdraw(context.game.progress).includes(event.seat),
  },
  actions: {
    ask: assign({ answer: ({ context }) => context.game.ask() }),
    playAnswer: assign({
      game: ({ context }) => context.game.play(sure(context.answer)),
      answer: undefined,
    }),
    chooseRack: assign({
      game: ({ context: { game }, event }) =>
        event.type === 'CHOOSE_RACK' && isRack(event.rack)
          ? game.play({ type: 'rack', rack: event.rack })
          : game,
    }),
    shoot: assign({
      game: ({ context, event }) =>
        context.game.play({
          type: 'shot',
          flick: event.type === 'SHOOT' ? event.flick : undefined,
        }),
    }),
    startClock: assign({
      clockZero: ({ context }) =>
        context.services.stopwatch() - sure(context.game.progress.turn).clockUsed,
    }),
    readClock: assign({
      game: ({ context }) => context.game.record({ type: 'clock', used: clockUsed(context) }),
    }),
    soundBuzzer: assign({ game: ({ context }) => context.game.record({ type: 'buzzer' }) }),
    withdraw: assign(({ context }, seat: number) => ({
      game: context.game.record({ type: 'withdraw', seat }),
    })),
    discard: ({ context }) => context.services.discardMatch(context.game.match.id),
  },
  delays: {
    second: SECOND,
    tick: ({ context }) => SECOND - (clockUsed(context) % SECOND),
  },
}).createMachine({
  id: 'hoopsMatch',
  context: ({ input: { services, match, bookmark } }) => ({
    services,
    bookmark,
    game: HoopsGame.open(match, services.random),
    clockZero: 0,
    countdown: 0,
  }),
  output: ({ context, event }) => ({
    match: context.game.match,
    wasAbandoned: event.output === 'abandoned',
  }),
  initial: 'play',
  states: {
    play: {
      initial: 'resuming',
      on: {
        ASK_ABANDON: 'confirmAbandon',
        ASK_WITHDRAW: { guard: 'someoneMayWithdraw', target: 'confirmWithdraw' },
      },
      states: {
        resuming: {
          always: [{ guard: 'wasLeftOnScorecard', target: 'scorecard' }, { target: 'nextTurn' }],
        },
        nextTurn: {
          always: [{ guard: 'isOver', target: '#hoopsMatch.ended' }, { target: 'asking' }],
        },
        asking: {
          entry: 'ask',
          always: [
            { guard: 'hasAnswered', target: 'answered', actions: 'playAnswer' },
            { guard: 'needsMoneyRack', target: 'moneyRack' },
            { target: 'shooting' },
          ],
        },
        answered: { always: [{ guard: 'turnJustEnded', target: 'landing' }, { target: 'asking' }] },
        moneyRack: {
          tags: 'move',
          initial: 'askRack',
          states: { askRack: {}, scoldRack: {} },
          on: {
            CHOOSE_RACK: [
              { guard: 'isRack', target: 'asking', actions: 'chooseRack' },
              { target: '.scoldRack' },
            ],
          },
        },
        shooting: {
          tags: 'move',
          initial: 'steppingUp',
          states: {
            steppingUp: {
              always: [{ guard: 'clockHasStarted', target: 'paused' }, { target: 'ready' }],
            },
            ready: {
              on: {
                SHOOT: {
                  guard: 'isPlayable',
                  target: 'released',
                  actions: ['startClock', 'shoot'],
                },
                SHOOT_ALL: { guard: 'isClassic', target: 'emptyingRacks' },
              },
            },
            released: {
              always: [
                { guard: 'turnJustEnded', target: '#landing' },
                { guard: 'clockHasStarted', target: 'onTheClock' },
                { target: 'ready' },
              ],
            },
            emptyingRacks: {
              entry: 'shoot',
              always: [
                { guard: 'turnJustEnded', target: '#landing' },
                { target: 'emptyingRacks', reenter: true },
              ],
            },
            onTheClock: {
              after: {
                tick: [
                  { guard: 'timeIsUp', target: '#landing', actions: 'soundBuzzer' },
                  { target: 'onTheClock', reenter: true, actions: 'readClock' },
                ],
              },
              on: {
                SHOOT: [
                  { guard: 'timeIsUp', target: '#landing', actions: 'soundBuzzer' },
                  { guard: 'isPlayable', target: 'released', actions: ['readClock', 'shoot'] },
                ],
                PAUSE: { target: 'paused', actions: 'readClock' },
                ASK_ABANDON: { target: '#hoopsMatch.confirmAbandon', actions: 'readClock' },
                ASK_WITHDRAW: {
                  guard: 'someoneMayWithdraw',
                  target: '#hoopsMatch.confirmWithdraw',
                  actions: 'readClock',
                },
              },
            },
            paused: { on: { RESUME: { target: 'countdown', actions: assign({ countdown: 3 }) } } },
            countdown: {
              after: {
                second: [
                  {
                    guard: 'isCounting',
                    target: 'countdown',
                    reenter: true,
                    actions: assign({ countdown: ({ context }) => context.countdown - 1 }),
                  },
                  { target: 'onTheClock', actions: 'startClock' },
                ],
              },
              on: { PAUSE: 'paused' },
            },
          },
        },
        landing: { id: 'landing', tags: 'outcome', on: { LANDED: 'scorecard' } },
        scorecard: { tags: 'outcome', on: { CONTINUE: 'nextTurn' } },
        whereWeWere: { type: 'history' },
      },
    },
    confirmWithdraw: {
      on: {
        WITHDRAW: {
          guard: 'mayWithdraw',
          target: 'play.nextTurn',
          actions: { type: 'withdraw', params: ({ event }) => event.seat },
        },
        KEEP_PLAYING: 'play.whereWeWere',
      },
    },
    confirmAbandon: { on: { ABANDON: 'abandoned', KEEP_PLAYING: 'play.whereWeWere' } },
    abandoned: { type: 'final', entry: 'discard', output: 'abandoned' },
    ended: { type: 'final' },
  },
});
