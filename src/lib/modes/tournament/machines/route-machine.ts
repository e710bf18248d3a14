import { assign, setup } from 'xstate';
import { isPastOutcome, type Bookmark } from '$lib/core/bookmark';
import { range } from '$lib/core/lists';
import { makeMatch, withFacts } from '$lib/core/match';
import { shuffled } from '$lib/core/random';
import { sure, unwrap } from '$lib/core/result';
import { seatsAgain } from '$lib/core/seat';
import type { Opening, Services } from '$lib/core/services';
import { lineUpMachine, type LineUp, type LineUpOutput } from '$lib/table/line-up/line-up-machine';
import { seatsFrom } from '$lib/table/line-up/seating';
import { matchMachine, type MatchOutput } from '$lib/games/rpssl/machines/match-machine';
import type { RpsslMatch } from '$lib/games/rpssl/rules/replay';
import { tournamentLineUp } from './line-up';
import { parseSettings } from '../rules/record';
import { matchFor, mayWithdraw, replay, type Schedule, type Tournament } from '../rules/replay';

export interface TournamentContext {
  readonly services: Services;
  readonly lineUp: LineUp;
  readonly tournament?: Tournament;
  readonly bookmark?: Bookmark;
  /** The fixture on screen. */
  readonly fixture: number;
}

export type TournamentEvent =
  | { type: 'CONTINUE' }
  | { type: 'ASK_WITHDRAW' }
  | { type: 'WITHDRAW'; seat: number }
  | { type: 'ASK_ABANDON' }
  | { type: 'ABANDON' }
  | { type: 'KEEP_PLAYING' }
  | { type: 'PLAY_AGAIN' }
  | { type: 'MAIN_MENU' };

export function scheduleOf({ tournament }: TournamentContext): Schedule {
  return unwrap(replay(sure(tournament)));
}

export function fixtureMatch(context: TournamentContext): RpsslMatch {
  return matchFor(sure(context.tournament), sure(scheduleOf(context).fixtures[context.fixture]));
}

/** The fixture that the latest throw belongs to, unless someone has withdrawn since. */
function latestFixture(context: TournamentContext): number {
  const { fixtures } = scheduleOf(context);
  const endsWithThrow = context.tournament?.facts.at(-1)?.type === 'throw';
  return fixtures.findLastIndex(
    ({ status, throws }) => throws.length > 0 && (status === 'current' || endsWithThrow),
  );
}

function dated({ services }: TournamentContext, tournament: Tournament): Tournament {
  return { ...tournament, playedAt: services.now() };
}

function firstLineUp(services: Services, like?: Tournament): LineUp {
  return like
    ? { options: { ...like.settings }, seats: seatsAgain(like.players, services.profiles()) }
    : { options: { format: 'knockout', rounds: 3 }, seats: seatsFrom([], 4) };
}

export const tournamentMachine = setup({
  types: {
    context: {} as TournamentContext,
    events: {} as TournamentEvent,
    input: {} as Opening<Tournament>,
    output: {} as { wasAbandoned: boolean },
  },
  actors: { lineUp: lineUpMachine, match: matchMachine },
  guards: {
    isNew: ({ context }) => !context.tournament,
    wasLeftOnMove: ({ context }) => context.bookmark === 'move',
    wasLeftOnReveal: ({ context }) =>
      !isPastOutcome(context.bookmark) && latestFixture(context) !== -1,
    wasLeftOnWinner: ({ context }) =>
      context.bookmark === 'winner' && latestFixture(context) !== -1,
    hasChampion: ({ context }) => scheduleOf(context).current === undefined,
    isMidFixture: ({ context }) =>
      scheduleOf(context).current === context.fixture && fixtureMatch(context).facts.length > 0,
    hasStarted: (_, output: LineUpOutput) => output.exit === 'start',
    hasEnded: (_, output: MatchOutput) => output.exit === 'ended',
    wasAbandoned: (_, output: MatchOutput) => output.exit === 'abandoned',
    mayWithdraw: ({ context, event }) =>
      event.type === 'WITHDRAW' && mayWithdraw(scheduleOf(context)).includes(event.seat),
    someoneMayWithdraw: ({ context }) => mayWithdraw(scheduleOf(context)).length > 0,
  },
  actions: {
    makeDraw: assign(({ context: { services } }, { options, seats }: LineUp) => {
      const tournament: Tournament = makeMatch(
        services,
        'tournament',
        parseSettings(options),
        seats,
      );
      return {
        lineUp: { options, seats },
        tournament: withFacts(tournament, {
          type: 'draw',
          order: shuffled(services.random, range(seats.length)),
        }),
      };
    }),
    takeThrows: assign(({ context }, match: RpsslMatch) => {
      const fresh = match.facts.slice(fixtureMatch(context).facts.length);
      return fresh.length > 0
        ? { tournament: dated(context, withFacts(sure(context.tournament), ...fresh)) }
        : {};
    }),
    withdraw: assign(({ context }, seat: number) => ({
      tournament: dated(context, withFacts(sure(context.tournament), { type: 'withdraw', seat })),
    })),
    callNextFixture: assign({ fixture: ({ context }) => sure(scheduleOf(context).current) }),
    returnToFixture: assign({ fixture: ({ context }) => latestFixture(context) }),
    release: assign({ tournament: undefined }),
    discard: ({ context }) => context.services.discardMatch(sure(context.tournament).id),
  },
}).createMachine({
  id: 'tournament',
  context: ({ input: { services, resume, bookmark, again } }) => ({
    services,
    bookmark,
    lineUp: firstLineUp(services, resume ?? again),
    tournament: resume,
    fixture: 0,
  }),
  output: ({ event }) => ({ wasAbandoned: event.output === 'abandoned' }),
  initial: 'opening',
  states: {
    opening: {
      always: [
        { guard: 'isNew', target: 'lineUp' },
        { guard: 'wasLeftOnMove', target: 'playing', actions: 'callNextFixture' },
        { guard: 'wasLeftOnReveal', target: 'playing', actions: 'returnToFixture' },
        { guard: 'wasLeftOnWinner', target: 'between.fixtureWon', actions: 'returnToFixture' },
        { target: 'between' },
      ],
    },
    lineUp: {
      tags: 'hasBack',
      entry: 'release',
      invoke: {
        src: 'lineUp',
        input: ({ context: { services, lineUp } }) => ({
          services,
          rules: tournamentLineUp,
          ...lineUp,
        }),
        onDone: [
          {
            guard: { type: 'hasStarted', params: ({ event }) => event.output },
            target: 'between',
            actions: { type: 'makeDraw', params: ({ event }) => event.output },
          },
          { target: 'left' },
        ],
      },
    },
    between: {
      entry: assign({ bookmark: undefined }),
      initial: 'nextFixture',
      on: {
        ASK_ABANDON: 'confirmAbandon',
        ASK_WITHDRAW: { guard: 'someoneMayWithdraw', target: 'confirmWithdraw' },
      },
      states: {
        nextFixture: {
          always: [{ guard: 'hasChampion', target: '#tournament.champion' }, { target: 'board' }],
        },
        board: {
          tags: 'board',
          on: { CONTINUE: { target: '#tournament.playing', actions: 'callNextFixture' } },
        },
        fixtureWon: { tags: 'winner', on: { CONTINUE: 'nextFixture' } },
      },
    },
    playing: {
      invoke: {
        src: 'match',
        input: ({ context }) => ({
          services: context.services,
          match: fixtureMatch(context),
          bookmark: context.bookmark,
          allowsWithdrawal: scheduleOf(context).current !== undefined,
        }),
        onSnapshot: {
          actions: { type: 'takeThrows', params: ({ event }) => event.snapshot.context.game.match },
        },
        onDone: [
          {
            guard: { type: 'hasEnded', params: ({ event }) => event.output },
            target: 'between.fixtureWon',
            actions: { type: 'takeThrows', params: ({ event }) => event.output.match },
          },
          {
            guard: { type: 'wasAbandoned', params: ({ event }) => event.output },
            target: 'abandoned',
          },
          { guard: 'someoneMayWithdraw', target: 'confirmWithdraw' },
          { target: 'between' },
        ],
      },
    },
    confirmWithdraw: {
      entry: assign({ bookmark: undefined }),
      on: {
        WITHDRAW: {
          guard: 'mayWithdraw',
          target: 'between',
          actions: { type: 'withdraw', params: ({ event }) => event.seat },
        },
        KEEP_PLAYING: [{ guard: 'isMidFixture', target: 'playing' }, { target: 'between' }],
      },
    },
    confirmAbandon: {
      on: { ABANDON: { target: 'abandoned', actions: 'discard' }, KEEP_PLAYING: 'between' },
    },
    champion: { tags: 'result', on: { PLAY_AGAIN: 'lineUp', MAIN_MENU: 'left' } },
    abandoned: { type: 'final', output: 'abandoned' },
    left: { type: 'final' },
  },
});
