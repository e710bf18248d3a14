import { assign, enqueueActions, setup } from 'xstate';
import type { Bookmark } from '$lib/core/bookmark';
import { makeMatch, newerOf } from '$lib/core/match';
import type { Preferences } from '$lib/core/preferences';
import { parsePersona, profileFor, type Persona, type Scolding } from '$lib/core/profile';
import { problemOf, sure, unwrap, type Result } from '$lib/core/result';
import { COMPUTER, computerSeat, seatOf, seatsAgain, type Seat } from '$lib/core/seat';
import type { Opening, Services } from '$lib/core/services';
import { matchMachine, type MatchOutput } from './match-machine';
import type { Length, RpsslMatch } from '../rules/replay';
import type { Exchange } from '../strategies/opponent';
import { tournamentMachine } from '$lib/modes/tournament/machines/route-machine';
import type { Tournament } from '$lib/modes/tournament/rules/replay';

export interface RpsslContext {
  readonly services: Services;
  readonly againstComputer: boolean;
  readonly opponent: Preferences['opponent'];
  readonly rounds: Length;
  /** Who has signed in so far. */
  readonly seats: readonly Seat[];
  readonly scolding?: Scolding;
  readonly match?: RpsslMatch | Tournament;
  readonly bookmark?: Bookmark;
  /** A stored match to play again. */
  readonly again?: RpsslMatch | Tournament;
  /** What the Mind reader knew when the match began. */
  readonly past: readonly Exchange[];
}

export type RpsslEvent =
  | { type: 'VS_COMPUTER' }
  | { type: 'VS_PLAYER' }
  | { type: 'TOURNAMENT' }
  | { type: 'EXIT' }
  | { type: 'CHOOSE_OPPONENT'; opponent: Preferences['opponent'] }
  | { type: 'CHOOSE_LENGTH'; rounds: Length }
  | { type: 'SIGN_IN'; persona: Persona }
  | { type: 'BACK' }
  | { type: 'PLAY_AGAIN' }
  | { type: 'MAIN_MENU' };

function personaOf(
  { againstComputer, seats }: RpsslContext,
  typed: Persona,
): Result<Persona, Scolding> {
  return parsePersona(typed, (name) => {
    if (againstComputer && name === COMPUTER.name)
      return '“Computer” is your opponent’s name. Any other will do.';
    return seats.some((seat) => seat.name === name)
      ? 'The first player has that name. Any other will do.'
      : undefined;
  });
}

export function duelOf(match: RpsslContext['match']): RpsslMatch | undefined {
  return match?.game === 'rpssl' ? match : undefined;
}

function tournamentOf(match: RpsslContext['match']): Tournament | undefined {
  return match?.game === 'tournament' ? match : undefined;
}

export const rpsslMachine = setup({
  types: {
    context: {} as RpsslContext,
    events: {} as RpsslEvent,
    input: {} as Opening<RpsslMatch | Tournament>,
  },
  actors: { match: matchMachine, tournament: tournamentMachine },
  guards: {
    isTournament: ({ context }) => !!tournamentOf(context.match ?? context.again),
    hasMatch: ({ context }) => context.match !== undefined,
    isRematch: ({ context }) => context.again !== undefined,
    isGoodPersona: ({ context, event }) =>
      event.type === 'SIGN_IN' && personaOf(context, event.persona).ok,
    everyoneIsIn: ({ context }) => context.seats.length === (context.againstComputer ? 1 : 2),
    someoneIsIn: ({ context }) => context.seats.length > 0,
    hasEnded: (_, output: MatchOutput) => output.exit === 'ended',
    wasAbandoned: (_, output: { wasAbandoned: boolean }) => output.wasAbandoned,
  },
  actions: {
    clear: assign({ seats: [], match: undefined, bookmark: undefined, again: undefined, past: [] }),
    takeFacts: assign(({ context }, latest: RpsslMatch) => ({
      match: newerOf(sure(duelOf(context.match)), latest, context.services.now()),
    })),
    chooseOpponent: enqueueActions(({ context, enqueue }, opponent: Preferences['opponent']) => {
      enqueue.assign({ opponent });
      enqueue(() => context.services.prefer({ opponent }));
    }),
    signIn: enqueueActions(({ context, enqueue }, typed: Persona) => {
      const { services, seats } = context;
      const profile = profileFor(
        unwrap(personaOf(context, typed)),
        services.profiles(),
        services.makeId,
      );
      enqueue(() => services.keepProfile(profile));
      enqueue.assign({ seats: [...seats, seatOf(profile)] });
    }),
    startMatch: assign({
      match: ({ context: { services, rounds, seats, againstComputer, opponent } }) =>
        makeMatch(
          services,
          'rpssl',
          { rounds },
          againstComputer ? [...seats, computerSeat(opponent)] : seats,
        ),
    }),
    startRematch: assign({
      again: undefined,
      bookmark: undefined,
      match: ({ context: { services, match, again } }) => {
        const { settings, players } = sure(duelOf(match ?? again));
        return makeMatch(services, 'rpssl', settings, seatsAgain(players, services.profiles()));
      },
    }),
  },
}).createMachine({
  id: 'rpssl',
  context: ({ input: { services, resume, bookmark, again } }) => ({
    services,
    bookmark,
    againstComputer: false,
    opponent: services.preferences().opponent,
    rounds: 3,
    seats: [],
    match: resume,
    again,
    past: [],
  }),
  initial: 'opening',
  states: {
    opening: {
      always: [
        { guard: 'isTournament', target: 'tournament' },
        { guard: 'hasMatch', target: 'playing' },
        { guard: 'isRematch', target: 'playing', actions: 'startRematch' },
        { target: 'menu' },
      ],
    },
    menu: {
      entry: 'clear',
      on: {
        VS_COMPUTER: { target: 'length', actions: assign({ againstComputer: true }) },
        VS_PLAYER: { target: 'length', actions: assign({ againstComputer: false }) },
        TOURNAMENT: 'tournament',
        EXIT: 'home',
      },
    },
    length: {
      tags: 'hasBack',
      on: {
        CHOOSE_OPPONENT: {
          actions: { type: 'chooseOpponent', params: ({ event }) => event.opponent },
        },
        CHOOSE_LENGTH: {
          target: 'signIn',
          actions: assign({ rounds: ({ event }) => event.rounds }),
        },
        BACK: 'menu',
      },
    },
    signIn: {
      tags: 'hasBack',
      initial: 'askName',
      states: { askName: { entry: assign({ scolding: undefined }) }, scoldName: {} },
      on: {
        SIGN_IN: [
          {
            guard: 'isGoodPersona',
            target: 'signedIn',
            actions: { type: 'signIn', params: ({ event }) => event.persona },
          },
          {
            target: '.scoldName',
            actions: assign({
              scolding: ({ context, event }) => problemOf(personaOf(context, event.persona)),
            }),
          },
        ],
        BACK: [
          { guard: 'someoneIsIn', target: '.askName', actions: assign({ seats: [] }) },
          { target: 'length' },
        ],
      },
    },
    signedIn: {
      always: [
        { guard: 'everyoneIsIn', target: 'playing', actions: 'startMatch' },
        { target: 'signIn' },
      ],
    },
    playing: {
      invoke: {
        src: 'match',
        input: ({ context: { services, match, bookmark } }) => ({
          services,
          match: sure(duelOf(match)),
          bookmark,
        }),
        onSnapshot: {
          actions: { type: 'takeFacts', params: ({ event }) => event.snapshot.context.game.match },
        },
        onDone: [
          {
            guard: { type: 'hasEnded', params: ({ event }) => event.output },
            target: 'end',
            actions: [
              { type: 'takeFacts', params: ({ event }) => event.output.match },
              assign({ past: ({ event }) => event.output.past }),
            ],
          },
          { target: 'home' },
        ],
      },
    },
    end: {
      tags: 'result',
      on: { PLAY_AGAIN: { target: 'playing', actions: 'startRematch' }, MAIN_MENU: 'menu' },
    },
    tournament: {
      invoke: {
        src: 'tournament',
        input: ({ context: { services, match, bookmark, again } }) => ({
          services,
          bookmark,
          resume: tournamentOf(match),
          again: tournamentOf(again),
        }),
        onSnapshot: {
          actions: assign({ match: ({ event }) => event.snapshot.context.tournament }),
        },
        onDone: [
          { guard: { type: 'wasAbandoned', params: ({ event }) => event.output }, target: 'home' },
          { target: 'menu' },
        ],
      },
    },
    home: { type: 'final', entry: 'clear' },
  },
});
