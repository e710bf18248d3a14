import { assign, raise, setup } from 'xstate';
import type { Bookmark } from '$lib/core/bookmark';
import { makeMatch } from '$lib/core/match';
import { sure } from '$lib/core/result';
import { seatsAgain } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import type { Announce, Ending, RouteInput, RouteOutput, Tag } from '$lib/runtime/contract';
import { lineUpMachine, type LineUp, type LineUpOutput } from '$lib/table/line-up/line-up-machine';
import { seatsFrom } from '$lib/table/line-up/seating';
import { hoopsLineUp } from './line-up';
import { skillShot } from '../rules/game';
import { matchMachine } from './match-machine';
import { METER_SWING, meterRegion, meterShot, type MeterContext } from './meter';
import type { Flick } from '../physics/aim';
import { parseSettings } from '../rules/record';
import type { HoopsMatch } from '../rules/replay';
import { TOP_OF_THE_ARC, type Station } from '../rules/course';
import type { Shot } from '../rules/turn';

export interface HoopsContext extends MeterContext {
  readonly announce: Announce<HoopsMatch>;
  readonly lineUp: LineUp;
  /** The match to play, as it was opened. Once it is over, the finished match. */
  readonly match?: HoopsMatch;
  readonly bookmark?: Bookmark;
  readonly practice: { readonly station: Station; readonly shots: readonly Shot[] };
  readonly invitesToSkill: boolean;
}

export type HoopsEvent =
  | { type: 'ANSWER'; digit: number }
  | { type: 'TRY_SKILL' }
  | { type: 'MOVE_TO'; station: Station }
  | { type: 'SHOOT'; flick: Flick }
  | { type: 'PRESS_METER' }
  | { type: 'BACK' };

export const PLAY_AGAIN = 1;
export const QUIT = 0;

function firstLineUp(services: Services, like?: HoopsMatch): LineUp {
  if (like)
    return { options: { ...like.settings }, seats: seatsAgain(like.players, services.profiles()) };
  const { style, clock } = services.preferences();
  return { options: { style, clock, format: 'single' }, seats: seatsFrom([], 2) };
}

/** Go Hooping's route: the line-up, practice, a match and its result. */
export const hoopsMachine = setup({
  types: {
    context: {} as HoopsContext,
    events: {} as HoopsEvent,
    input: {} as RouteInput<HoopsMatch>,
    output: {} as RouteOutput,
    tags: {} as Tag | 'meterRunning',
  },
  actors: { lineUp: lineUpMachine, match: matchMachine },
  guards: {
    hasMatch: ({ context }) => context.match !== undefined,
    chose: (_, { output, exit }: { output: LineUpOutput; exit: LineUpOutput['exit'] }) =>
      output.exit === exit,
    wasFinished: (_, { ending }: Ending) => ending === 'finished',
    hasMeter: () => true,
    saidPlayAgain: ({ event }) => event.type === 'ANSWER' && event.digit === PLAY_AGAIN,
    saidQuit: ({ event }) => event.type === 'ANSWER' && event.digit === QUIT,
  },
  actions: {
    keepLineUp: assign((_, { options, seats }: LineUp) => ({ lineUp: { options, seats } })),
    startMatch: assign({
      match: ({ context: { services, lineUp } }) =>
        makeMatch(
          services,
          'hoops',
          parseSettings(lineUp.options),
          seatsAgain(lineUp.seats, services.profiles()),
        ),
    }),
    rememberChoices: ({ context: { services, lineUp } }) => {
      const { style, clock } = parseSettings(lineUp.options);
      services.prefer({ style, clock });
    },
    releaseMatch: assign({ match: undefined, bookmark: undefined }),
    keepResult: assign((_, match: HoopsMatch) => ({ match })),
    announceClosed: ({ context }) => context.announce({ type: 'CLOSED' }),
    considerInviting: assign({
      invitesToSkill: ({ context }) =>
        context.match?.settings.style === 'classic' &&
        !context.services.preferences().wasInvitedToSkill,
    }),
    noteInvitation: ({ context }) => context.services.prefer({ wasInvitedToSkill: true }),
    chooseSkill: assign({
      lineUp: ({ context: { lineUp } }) => ({
        ...lineUp,
        options: { ...lineUp.options, style: 'skill' },
      }),
    }),
    moveTo: assign((_, station: Station) => ({ practice: { station, shots: [] } })),
    practise: assign(({ context: { practice } }, flick: Flick) => ({
      practice: {
        ...practice,
        shots: [...practice.shots, skillShot(practice.station.spot, flick)],
      },
    })),
    startMeter: assign({ meterZero: ({ context }) => context.services.stopwatch() }),
    shootByMeter: raise(({ context }) => meterShot(context, context.practice.station)),
    noteFlick: ({ context }) => context.services.prefer({ hasFlicked: true }),
  },
  delays: { meterSwing: METER_SWING },
}).createMachine({
  id: 'hoops',
  context: ({ input: { services, announce, match, bookmark, again } }) => ({
    services,
    announce,
    bookmark,
    lineUp: firstLineUp(services, match ?? again),
    match,
    meterZero: 0,
    practice: { station: TOP_OF_THE_ARC, shots: [] },
    invitesToSkill: false,
  }),
  output: {},
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'hasMatch', target: 'playing' }, { target: 'lineUp' }] },
    lineUp: {
      entry: 'releaseMatch',
      invoke: {
        src: 'lineUp',
        input: ({ context: { services, lineUp } }) => ({ services, rules: hoopsLineUp, ...lineUp }),
        onDone: [
          {
            guard: {
              type: 'chose',
              params: ({ event }) => ({ output: event.output, exit: 'start' }),
            },
            target: 'playing',
            actions: [
              { type: 'keepLineUp', params: ({ event }) => event.output },
              'rememberChoices',
              'startMatch',
            ],
          },
          {
            guard: {
              type: 'chose',
              params: ({ event }) => ({ output: event.output, exit: 'practice' }),
            },
            target: 'practising',
            actions: [
              { type: 'keepLineUp', params: ({ event }) => event.output },
              'rememberChoices',
            ],
          },
          { target: 'home' },
        ],
      },
    },
    practising: {
      tags: 'hasBack',
      type: 'parallel',
      states: { step: { initial: 'practice', states: { practice: {} } }, meter: meterRegion },
      entry: { type: 'moveTo', params: TOP_OF_THE_ARC },
      on: {
        MOVE_TO: { actions: { type: 'moveTo', params: ({ event }) => event.station } },
        SHOOT: { actions: ['noteFlick', { type: 'practise', params: ({ event }) => event.flick }] },
        BACK: 'lineUp',
      },
    },
    playing: {
      invoke: {
        src: 'match',
        input: ({ context: { services, announce, match, bookmark } }) => ({
          services,
          announce,
          match: sure(match),
          bookmark,
        }),
        onDone: [
          {
            guard: { type: 'wasFinished', params: ({ event }) => event.output },
            target: 'result',
            actions: { type: 'keepResult', params: ({ event }) => event.output.match },
          },
          { target: 'home' },
        ],
      },
    },
    result: {
      tags: 'result',
      entry: ['considerInviting', 'noteInvitation'],
      initial: 'askAgain',
      states: { askAgain: {}, scoldAgain: {} },
      on: {
        ANSWER: [
          { guard: 'saidPlayAgain', target: 'lineUp', actions: 'announceClosed' },
          { guard: 'saidQuit', target: 'home' },
          { target: '.scoldAgain' },
        ],
        TRY_SKILL: { target: 'lineUp', actions: ['announceClosed', 'chooseSkill'] },
      },
    },
    home: { type: 'final' },
  },
});
