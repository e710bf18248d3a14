import { assign, setup } from 'xstate';
import type { Bookmark } from '$lib/core/bookmark';
import { makeMatch, newerOf } from '$lib/core/match';
import { sure } from '$lib/core/result';
import { seatsAgain } from '$lib/core/seat';
import type { Opening, Services } from '$lib/core/services';
import { lineUpMachine, type LineUp, type LineUpOutput } from '$lib/table/line-up/line-up-machine';
import { seatsFrom } from '$lib/table/line-up/seating';
import { hoopsLineUp } from './line-up';
import { skillShot } from '../rules/game';
import { matchMachine } from './match-machine';
import type { Flick } from '../physics/aim';
import { parseSettings } from '../rules/record';
import type { HoopsMatch } from '../rules/replay';
import { TOP_OF_THE_ARC, type Shot } from '../rules/turn';

export interface HoopsContext {
  readonly services: Services;
  readonly lineUp: LineUp;
  readonly match?: HoopsMatch;
  readonly bookmark?: Bookmark;
  readonly practice: { readonly station: number; readonly shots: readonly Shot[] };
  readonly invitesToSkill: boolean;
}

export type HoopsEvent =
  | { type: 'ANSWER'; digit: number }
  | { type: 'TRY_SKILL' }
  | { type: 'MOVE_TO'; station: number }
  | { type: 'SHOOT'; flick: Flick }
  | { type: 'BACK' };

export const PLAY_AGAIN = 1;
export const QUIT = 0;

function firstLineUp(services: Services, like?: HoopsMatch): LineUp {
  if (like)
    return { options: { ...like.settings }, seats: seatsAgain(like.players, services.profiles()) };
  const { style, clock } = services.preferences();
  return { options: { style, clock, format: 'single' }, seats: seatsFrom([], 2) };
}

export const hoopsMachine = setup({
  types: {
    context: {} as HoopsContext,
    events: {} as HoopsEvent,
    input: {} as Opening<HoopsMatch>,
  },
  actors: { lineUp: lineUpMachine, match: matchMachine },
  guards: {
    hasMatch: ({ context }) => context.match !== undefined,
    chose: (_, { output, exit }: { output: LineUpOutput; exit: LineUpOutput['exit'] }) =>
      output.exit === exit,
    wasAbandoned: (_, output: { wasAbandoned: boolean }) => output.wasAbandoned,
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
    takeFacts: assign(({ context }, latest: HoopsMatch) => ({
      match: newerOf(sure(context.match), latest, context.services.now()),
    })),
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
    moveTo: assign((_, station: number) => ({ practice: { station, shots: [] } })),
    practise: assign(({ context: { practice } }, flick: Flick) => ({
      practice: { ...practice, shots: [...practice.shots, skillShot(practice.station, flick)] },
    })),
  },
}).createMachine({
  id: 'hoops',
  context: ({ input: { services, resume, bookmark, again } }) => ({
    services,
    bookmark,
    lineUp: firstLineUp(services, resume ?? again),
    match: resume,
    practice: { station: TOP_OF_THE_ARC, shots: [] },
    invitesToSkill: false,
  }),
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
            target: 'practice',
            actions: [
              { type: 'keepLineUp', params: ({ event }) => event.output },
              'rememberChoices',
            ],
          },
          { target: 'home' },
        ],
      },
    },
    practice: {
      tags: 'hasBack',
      entry: { type: 'moveTo', params: TOP_OF_THE_ARC },
      on: {
        MOVE_TO: { actions: { type: 'moveTo', params: ({ event }) => event.station } },
        SHOOT: { actions: { type: 'practise', params: ({ event }) => event.flick } },
        BACK: 'lineUp',
      },
    },
    playing: {
      invoke: {
        src: 'match',
        input: ({ context: { services, match, bookmark } }) => ({
          services,
          match: sure(match),
          bookmark,
        }),
        onSnapshot: {
          actions: { type: 'takeFacts', params: ({ event }) => event.snapshot.context.game.match },
        },
        onDone: [
          { guard: { type: 'wasAbandoned', params: ({ event }) => event.output }, target: 'home' },
          {
            target: 'result',
            actions: { type: 'takeFacts', params: ({ event }) => event.output.match },
          },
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
          { guard: 'saidPlayAgain', target: 'lineUp' },
          { guard: 'saidQuit', target: 'home' },
          { target: '.scoldAgain' },
        ],
        TRY_SKILL: { target: 'lineUp', actions: 'chooseSkill' },
      },
    },
    home: { type: 'final', entry: 'releaseMatch' },
  },
});
