import { assign, enqueueActions, setup } from 'xstate';
import { isPastOutcome, type Bookmark } from '$lib/core/bookmark';
import { withFacts } from '$lib/core/match';
import { sure } from '$lib/core/result';
import type { Services } from '$lib/core/services';
import { matchMachine as fixtureMachine } from '$lib/games/rpssl/machines/match-machine';
import type { RpsslMatch } from '$lib/games/rpssl/rules/replay';
import {
  relayTo,
  type Announce,
  type Ending,
  type MatchInput,
  type MatchOutput,
  type NewFact,
  type Tag,
  type Withdrawal,
} from '$lib/runtime/contract';
import {
  leavingMachine,
  type LeavingOutput,
  type LeavingRequest,
} from '$lib/table/leaving/leaving-machine';
import { matchFor, mayWithdraw, scheduleOf, withDraw, type Tournament } from '../rules/replay';

export interface MatchContext {
  readonly services: Services;
  readonly announce: Announce<Tournament>;
  readonly match: Tournament;
  /** The screen that a resumed tournament was left on, until it has moved on from there. */
  readonly bookmark?: Bookmark;
  /** The index of the fixture on screen. */
  readonly fixture: number;
  readonly ending: 'finished' | 'abandoned';
}

export type MatchEvent = { type: 'CONTINUE' } | LeavingRequest;

type DatedFact = Omit<NewFact<Tournament>, 'type'>;

export function fixtureMatch({ match, fixture }: MatchContext): RpsslMatch {
  return matchFor(match, sure(scheduleOf(match).fixtures[fixture]));
}

/** The fixture that the latest throw belongs to. It is -1 if a withdrawal has settled that since. */
function latestFixture({ match }: MatchContext): number {
  const endsWithThrow = match.facts.at(-1)?.type === 'throw';
  return scheduleOf(match).fixtures.findLastIndex(
    ({ status, throws }) => throws.length > 0 && (status === 'current' || endsWithThrow),
  );
}

function withdrawalOf({ match }: MatchContext): Withdrawal | undefined {
  const schedule = scheduleOf(match);
  const seats = mayWithdraw(schedule);
  if (seats.length === 0) return undefined;
  return {
    candidates: seats.map((seat) => ({
      seat,
      player: sure(match.players[seat]),
      consequence: { code: 'walkovers' },
    })),
    likeliest: sure(schedule.fixtures[sure(schedule.current)]?.seats[0]),
  };
}

/** The seat that withdraws, if that is how a fixture or a question ended. */
function leaverIn(output: Ending | LeavingOutput): number | undefined {
  return 'seat' in output ? output.seat : undefined;
}

function withdrawalFact({
  context,
  event,
}: {
  context: MatchContext;
  event: { output: Ending | LeavingOutput };
}): DatedFact {
  return {
    fact: { type: 'withdraw', seat: sure(leaverIn(event.output)) },
    at: context.services.now(),
  };
}

/** A tournament from its draw to its last fixture. Each fixture is an ordinary match of throws. */
export const matchMachine = setup({
  types: {
    context: {} as MatchContext,
    events: {} as MatchEvent | NewFact<RpsslMatch>,
    input: {} as MatchInput<Tournament>,
    output: {} as MatchOutput<Tournament>,
    tags: {} as Tag,
  },
  actors: { fixture: fixtureMachine, leaving: leavingMachine },
  guards: {
    wasLeftOnMove: ({ context }) =>
      context.bookmark === 'move' && scheduleOf(context.match).current !== undefined,
    wasLeftOnReveal: ({ context }) =>
      !isPastOutcome(context.bookmark) && latestFixture(context) !== -1,
    wasLeftOnWinner: ({ context }) =>
      context.bookmark === 'winner' && latestFixture(context) !== -1,
    hasChampion: ({ context }) => scheduleOf(context.match).current === undefined,
    someoneMayWithdraw: ({ context }) => withdrawalOf(context) !== undefined,
    someoneWithdraws: (_, output: Ending | LeavingOutput) => leaverIn(output) !== undefined,
    isFinished: (_, { ending }: Ending) => ending === 'finished',
    choseToAbandon: (_, { choice }: LeavingOutput) => choice === 'abandon',
  },
  actions: {
    open: ({ context }) => context.announce({ type: 'OPENED', match: context.match }),
    addFact: assign(({ context }, { fact, at }: DatedFact) => ({
      match: { ...withFacts(context.match, fact), playedAt: at },
    })),
    announceFact: ({ context: { announce, match } }) =>
      announce({ type: 'FACT', fact: sure(match.facts.at(-1)), at: match.playedAt }),
    abandon: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ ending: 'abandoned' });
      enqueue(() => context.announce({ type: 'ABANDONED' }));
    }),
    callNextFixture: assign({ fixture: ({ context }) => sure(scheduleOf(context.match).current) }),
    returnToFixture: assign({ fixture: ({ context }) => latestFixture(context) }),
    dropBookmark: assign({ bookmark: undefined }),
  },
}).createMachine({
  id: 'tournamentMatch',
  context: ({ input: { services, announce, match, bookmark } }) => ({
    services,
    announce,
    match: withDraw(match, services.random),
    bookmark,
    fixture: 0,
    ending: 'finished',
  }),
  output: ({ context: { ending, match } }) => ({ ending, match }),
  entry: 'open',
  initial: 'opening',
  states: {
    opening: {
      always: [
        { guard: 'wasLeftOnMove', target: 'playing', actions: 'callNextFixture' },
        { guard: 'wasLeftOnReveal', target: 'playing', actions: 'returnToFixture' },
        { guard: 'wasLeftOnWinner', target: 'between.fixtureWon', actions: 'returnToFixture' },
        { target: 'between' },
      ],
    },
    between: {
      entry: 'dropBookmark',
      initial: 'nextFixture',
      on: {
        ASK_ABANDON: 'leaving',
        ASK_WITHDRAW: { guard: 'someoneMayWithdraw', target: 'leaving' },
      },
      states: {
        nextFixture: {
          always: [
            { guard: 'hasChampion', target: '#tournamentMatch.finished' },
            { target: 'board' },
          ],
        },
        board: {
          tags: 'board',
          on: { CONTINUE: { target: '#tournamentMatch.playing', actions: 'callNextFixture' } },
        },
        fixtureWon: { tags: 'winner', on: { CONTINUE: 'nextFixture' } },
      },
    },
    playing: {
      on: {
        FACT: { actions: [{ type: 'addFact', params: ({ event }) => event }, 'announceFact'] },
      },
      invoke: {
        src: 'fixture',
        input: ({ context, self }): MatchInput<RpsslMatch> => ({
          services: context.services,
          announce: relayTo(self),
          match: fixtureMatch(context),
          bookmark: context.bookmark,
          host: { kind: 'tournament', withdrawal: () => withdrawalOf(self.getSnapshot().context) },
        }),
        onDone: [
          {
            guard: { type: 'isFinished', params: ({ event }) => event.output },
            target: 'between.fixtureWon',
          },
          {
            guard: { type: 'someoneWithdraws', params: ({ event }) => event.output },
            target: 'between',
            actions: [{ type: 'addFact', params: withdrawalFact }, 'announceFact'],
          },
          { target: 'abandoned' },
        ],
      },
    },
    leaving: {
      invoke: {
        src: 'leaving',
        input: ({ context, event }) => ({
          whole: 'tournament',
          withdrawal: event.type === 'ASK_WITHDRAW' ? withdrawalOf(context) : undefined,
        }),
        onDone: [
          {
            guard: { type: 'choseToAbandon', params: ({ event }) => event.output },
            target: 'abandoned',
          },
          {
            guard: { type: 'someoneWithdraws', params: ({ event }) => event.output },
            target: 'between',
            actions: [{ type: 'addFact', params: withdrawalFact }, 'announceFact'],
          },
          { target: 'between' },
        ],
      },
    },
    abandoned: { type: 'final', entry: 'abandon' },
    finished: { type: 'final' },
  },
});
