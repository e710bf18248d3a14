import { assign, setup } from 'xstate';
import { makeMatch } from '$lib/core/match';
import { sure } from '$lib/core/result';
import { seatsAgain } from '$lib/core/seat';
import type { MatchOutput, RouteInput, Tag } from '$lib/runtime/contract';
import { lateActor } from '$lib/runtime/late-actor';
import { lineUpMachine, type LineUpOutput } from '$lib/table/line-up/line-up-machine';
import type { LineUp } from '$lib/table/line-up/line-up-rules';
import { seatsFrom } from '$lib/table/line-up/seating';
import { lateOffer, offerInput } from '$lib/table/offers/late';
import type { Offer, TakeOffer } from '$lib/table/offers/offers';
import type { Night } from '../rules/night';
import { lineUpRules, optionsOf, settingsOf, USUAL_OPTIONS } from './line-up';

export type RouteContext = RouteInput<Night> & { readonly offer?: Offer };

export type RouteEvent = { type: 'PLAY_AGAIN' } | { type: 'HOME' } | TakeOffer;

const USUAL_FIELD = 4;

export const lateMatch = lateActor(async () => (await import('./match-machine')).matchMachine);

/** The line-up starts from the last night's settings, people and teams, when there was one. */
function suggestedLineUp({ services, match, again }: RouteContext): LineUp {
  const last = match ?? again;
  if (!last) return { options: USUAL_OPTIONS, seats: seatsFrom([], USUAL_FIELD), isDefault: true };
  const seats = seatsAgain(last.players, services.profiles());
  return { options: optionsOf(last, seats), seats };
}

/** The line-up, the night and its cup. */
export const nightMachine = setup({
  types: {
    context: {} as RouteContext,
    events: {} as RouteEvent,
    input: {} as RouteInput<Night>,

    tags: {} as Tag,
  },
  actors: { offer: lateOffer.logic, lineUp: lineUpMachine, match: lateMatch.logic },
  guards: {
    hasMatch: ({ context }) => context.match !== undefined,
    hasStarted: (_, { exit }: LineUpOutput) => exit === 'start',
    isFinished: (_, { ending }: MatchOutput) => ending === 'finished',
  },
  actions: {
    startMatch: assign(({ context: { services } }, lineUp: LineUp) => ({
      match: makeMatch(services, 'night', settingsOf(lineUp), lineUp.seats),
      bookmark: undefined,
    })),
    keepOffer: assign((_, { offer }: TakeOffer) => ({ offer })),
    keepResult: assign((_, { match }: { match: Night }) => ({ match })),
    close: ({ context }) => context.announce({ type: 'CLOSED' }),
  },
}).createMachine({
  id: 'night',
  context: ({ input }) => input,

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
          { target: 'home' },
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
      initial: 'cup',
      states: {
        cup: {},
        offer: {
          invoke: {
            src: 'offer',
            input: ({ context }) => offerInput(context),
            onDone: {
              target: 'cup',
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
        HOME: 'home',
      },
    },

    home: { type: 'final' },
  },
});
