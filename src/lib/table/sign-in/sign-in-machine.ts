import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import type { Assist } from '$lib/core/assist';
import {
  parsePersona,
  profileFor,
  profileNamed,
  withAssist,
  type NameRule,
  type Persona,
  type Scolding,
} from '$lib/core/profile';
import { problemOf, sure, unwrap } from '$lib/core/result';
import { computerSeat, seatOf, type Seat } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import type { Tag } from '$lib/runtime/contract';
import { guestFrom, unnamedGuest } from './guest';

/** Which place is being filled. The screen asks its question from this. */
export type Place =
  | { readonly kind: 'againstComputer' | 'first' | 'second' }
  | { readonly kind: 'seat'; readonly index: number };

export interface SignInInput {
  readonly services: Services;
  readonly place: Place;
  /** Says why a name cannot be used here. */
  readonly clashOf: NameRule;
  /** Who has the place now. With one, the place can be given back to a guest. */
  readonly occupant?: Seat;
  /** The levels of computer that can take the place. */
  readonly levels?: readonly string[];
  /** Whether the form asks how much assist the place has. */
  readonly offersAssist?: boolean;
}

/** `guest` empties the place. */
export type SignInOutput =
  { readonly choice: 'back' | 'guest' } | { readonly choice: 'seat'; readonly seat: Seat };

export interface SignInContext extends SignInInput {
  readonly scolding?: Scolding;
  readonly answer: SignInOutput;
}

export type SignInEvent =
  | { type: 'SIGN_IN'; persona: Persona }
  | { type: 'SEAT_COMPUTER'; level: string }
  | { type: 'SEAT_GUEST'; assist?: Assist }
  | { type: 'BACK' };

/** Asks who takes one place, and saves them as a player. Every game and line-up invokes it. */
export const signInMachine = setup({
  types: {
    context: {} as SignInContext,
    events: {} as SignInEvent,
    input: {} as SignInInput,
    output: {} as SignInOutput,
    tags: {} as Tag,
  },
  guards: {
    setsGuestsAssist({ context, event }) {
      assertEvent(event, 'SIGN_IN');
      return Boolean(context.offersAssist && guestFrom(event.persona, context.occupant));
    },
    isGoodPersona({ context, event }) {
      assertEvent(event, 'SIGN_IN');
      return parsePersona(event.persona, context.clashOf).ok;
    },
    isOffered({ context, event }) {
      assertEvent(event, 'SEAT_COMPUTER');
      return context.levels?.includes(event.level) ?? false;
    },
    isOccupied: ({ context }) => context.occupant !== undefined,
  },
  actions: {
    answer: assign((_, answer: SignInOutput) => ({ answer })),
    scold: assign(({ context, event }) => {
      assertEvent(event, 'SIGN_IN');
      return { scolding: problemOf(parsePersona(event.persona, context.clashOf)) };
    }),
    signIn: enqueueActions(({ context: { services, clashOf }, event, enqueue }) => {
      assertEvent(event, 'SIGN_IN');
      const persona = unwrap(parsePersona(event.persona, clashOf));
      const profiles = services.profiles();
      const known = profileFor(persona, profiles, services.makeId);
      const { assist = known.assist } = event.persona;
      // A new player keeps the seat's assist as their default. A saved player's default stays.
      const profile = profileNamed(profiles, persona.name) ? known : withAssist(known, assist);
      enqueue(() => services.keepProfile(profile));
      enqueue.assign({ answer: { choice: 'seat', seat: seatOf(withAssist(profile, assist)) } });
    }),
  },
}).createMachine({
  id: 'signIn',
  context: ({ input }) => ({ ...input, answer: { choice: 'back' } }),
  output: ({ context }) => context.answer,
  initial: 'form',
  states: {
    form: {
      tags: 'hasBack',
      initial: 'askName',
      states: { askName: {}, scoldName: {} },
      on: {
        SIGN_IN: [
          {
            guard: 'setsGuestsAssist',
            target: 'answered',
            actions: {
              type: 'answer',
              params: ({ context, event }) => ({
                choice: 'seat',
                seat: sure(guestFrom(event.persona, context.occupant)),
              }),
            },
          },
          { guard: 'isGoodPersona', target: 'answered', actions: 'signIn' },
          { target: '.scoldName', actions: 'scold' },
        ],
        SEAT_COMPUTER: {
          guard: 'isOffered',
          target: 'answered',
          actions: {
            type: 'answer',
            params: ({ event }) => ({ choice: 'seat', seat: computerSeat(event.level) }),
          },
        },
        SEAT_GUEST: {
          guard: 'isOccupied',
          target: 'answered',
          actions: {
            type: 'answer',
            params: ({ event: { assist = 'none' } }) =>
              assist === 'none'
                ? { choice: 'guest' }
                : { choice: 'seat', seat: unnamedGuest(assist) },
          },
        },
        BACK: 'answered',
      },
    },
    answered: { type: 'final' },
  },
});
