import { assign, setup } from 'xstate';
import { makeMatch } from '$lib/core/match';
import { sure } from '$lib/core/result';
import { seatsAgain } from '$lib/core/seat';
import type { MatchOutput, RouteInput, RouteOutput, Tag } from '$lib/runtime/contract';
import { lineUpMachine, type LineUpOutput } from '$lib/table/line-up/line-up-machine';
import type { LineUp } from '$lib/table/line-up/line-up-rules';
import { seatsFrom } from '$lib/table/line-up/seating';
import { lateOffer, offerInput } from '$lib/table/offers/late';
import type { Offer, TakeOffer } from '$lib/table/offers/offers';
import { parseSettings } from '../rules/record';
import type { Tournament } from '../rules/replay';
import { lineUpRules } from './line-up';
import { matchMachine } from './match-machine';

export type RouteContext = RouteInput<Tournament> & RouteOutput & { readonly offer?: Offer };

export type RouteEvent = { type: 'PLAY_AGAIN' } | { type: 'MAIN_MENU' } | TakeOffer;

const USUAL_FIELD = 4;

/** The line-up starts from the last tournament's settings and people, when there was one. */
function suggestedLineUp({ services, match, again }: RouteContext): LineUp {
  const last = match ?? again;
  return last
    ? {
        options: { ...parseSettings(last.settings) },
        seats: seatsAgain(last.players, services.profiles()),
      }
    : {
        options: { format: 'knockout', rounds: 3 },
        seats: seatsFrom([], USUAL_FIELD),
        isDefault: true,
      };
}

/** The line-up, the tournament and its champion. Its main menu is the throwing game's. */
export const tournamentMachine = setup({
  types: {
    context: {} as RouteContext,
    events: {} as RouteEvent,
    input: {} as RouteInput<Tournament>,
    output: {} as RouteOutput,
    tags: {} as Tag,
  },
  actors: { offer: lateOffer.logic, lineUp: lineUpMachine, match: matchMachine },
  guards: {
    hasMatch: ({ context }) => context.match !== undefined,
    hasStarted: (_, { exit }: LineUpOutput) => exit === 'start',
    isFinished: (_, { ending }: MatchOutput) => ending === 'finished',
  },
  actions: {
    startMatch: assign(({ context: { services } }, { options, seats }: LineUp) => ({
      match: makeMatch(services, 'tournament', parseSettings(options), seats),
      bookmark: undefined,
    })),
    keepOffer: assign((_, { offer }: TakeOffer) => ({ offer })),
    keepResult: assign((_, { match }: { match: Tournament }) => ({ match })),
    close: ({ context }) => context.announce({ type: 'CLOSED' }),
    leadToMenu: assign({ nextGame: 'rpssl' }),
  },
}).createMachine({
  id: 'tournament',
  context: ({ input }) => input,
  output: ({ context: { nextGame } }) => ({ nextGame }),
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'hasMatch', target: 'playing' }, { target: 'lineUp' }] },
    lineUp: {
      tags: 'hasBack',
      invoke: {
        src: 'lineUp',
        input: ({ context }) => ({
          services: context.services,
          rules: lineUpRules,
          ...suggestedLineUp(context),
        }),
        onDone: [
          {
            guard: { type: 'hasStarted', params: ({ event }) => event.output },
            target: 'playing',
            actions: { type: 'startMatch', params: ({ event }) => event.output },
          },
          { target: 'mainMenu' },
        ],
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
            guard: { type: 'isFinished', params: ({ event }) => event.output },
            target: 'result',
            actions: { type: 'keepResult', params: ({ event }) => event.output },
          },
          { target: 'home' },
        ],
      },
    },
    result: {
      tags: 'result',
      exit: 'close',
      initial: 'champion',
      states: {
        champion: {},
        offer: {
          invoke: {
            src: 'offer',
            input: ({ context }) => offerInput(context),
            onDone: {
              target: 'champion',
              actions: {
                type: 'keepResult',
                params: ({ context, event }) => ({
                  match: { ...sure(context.match), ...event.output },
                }),
              },
            },
          },
        },
      },
      on: {
        TAKE_OFFER: {
          target: '.offer',
          actions: { type: 'keepOffer', params: ({ event }) => event },
        },
        PLAY_AGAIN: 'lineUp',
        MAIN_MENU: 'mainMenu',
      },
    },
    mainMenu: { type: 'final', entry: 'leadToMenu' },
    home: { type: 'final' },
  },
});
