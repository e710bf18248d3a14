import { assign, setup } from 'xstate';
import { sure, unwrap, type Result } from '$lib/core/result';
import type { Seat } from '$lib/core/seat';
import type { Challenge } from '$lib/games/hoops/link/challenge';
import { parseLink, type LinkProblem } from '$lib/games/hoops/link/link';
import { lateMatch } from '$lib/games/hoops/machines/late';
import type { HoopsMatch } from '$lib/games/hoops/rules/replay';
import type { Ending, MatchInput, RouteInput, RouteOutput, Tag } from '$lib/runtime/contract';
import { lateActor } from '$lib/runtime/late-actor';
import { lateOffer, offerInput } from '$lib/table/offers/late';
import type { Offer, TakeOffer } from '$lib/table/offers/offers';
import type { Playable } from '../rules/arrival';
import { turnMatchOf, type ChallengeMatch } from '../rules/challenge';

export interface RouteContext extends RouteInput<ChallengeMatch> {
  /** What the address or the latest paste held. */
  readonly opened?: Result<Challenge, LinkProblem>;
  readonly offer?: Offer;
}

export type RouteEvent = { type: 'OPEN'; text: string } | TakeOffer;

export const lateAccept = lateActor(async () => (await import('./accept-machine')).acceptMachine);

/** The ordinary match is what is played, and the challenge is what is stored. */
function turnInput({ services, announce, bookmark, match }: RouteContext): MatchInput<HoopsMatch> {
  const challenge = sure(match);
  return {
    services,
    bookmark,
    match: turnMatchOf(challenge),
    announce: (news) => announce(news.type === 'OPENED' ? { ...news, match: challenge } : news),
  };
}

/** The challenge's route: a link, its match and the result. */
export const challengeMachine = setup({
  types: {
    context: {} as RouteContext,
    events: {} as RouteEvent,
    input: {} as RouteInput<ChallengeMatch>,
    output: {} as RouteOutput,
    tags: {} as Tag,
  },
  actors: { accept: lateAccept.logic, match: lateMatch.logic, offer: lateOffer.logic },
  guards: {
    hasMatch: ({ context }) => context.match !== undefined,
    hasChallenge: ({ context }) => context.opened?.ok === true,
    wasAccepted: (_, { match }: Partial<Playable>) => match !== undefined,
    wasFinished: (_, { ending }: Ending) => ending === 'finished',
  },
  actions: {
    open: assign((_, { text }: { text: string }) => ({ opened: parseLink(text) })),
    keepMatch: assign((_, { match, bookmark }: Partial<Playable>) => ({ match, bookmark })),
    keepResult: assign(({ context }, { facts, playedAt }: HoopsMatch) => ({
      match: { ...sure(context.match), facts, playedAt },
    })),
    keepOffer: assign((_, { offer }: TakeOffer) => ({ offer })),
    keepSeats: assign(({ context }, { players }: { players: readonly Seat[] }) => ({
      match: { ...sure(context.match), players },
    })),
  },
}).createMachine({
  id: 'challenge',
  context: ({ input }) => ({ ...input, opened: input.link ? parseLink(input.link) : undefined }),
  output: {},
  initial: 'opening',
  states: {
    opening: {
      always: [
        { guard: 'hasMatch', target: 'playing' },
        { guard: 'hasChallenge', target: 'accepting' },
        { target: 'paste' },
      ],
    },
    paste: {
      on: { OPEN: { target: 'opening', actions: { type: 'open', params: ({ event }) => event } } },
    },
    accepting: {
      invoke: {
        src: 'accept',
        input: ({ context: { services, opened } }) => ({
          services,
          challenge: unwrap(sure(opened)),
        }),
        onDone: [
          {
            guard: { type: 'wasAccepted', params: ({ event }) => event.output },
            target: 'playing',
            actions: { type: 'keepMatch', params: ({ event }) => event.output },
          },
          { target: 'home' },
        ],
      },
    },
    playing: {
      invoke: {
        src: 'match',
        input: ({ context }) => turnInput(context),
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
      initial: 'verdict',
      states: {
        verdict: {
          on: {
            TAKE_OFFER: {
              target: 'offer',
              actions: { type: 'keepOffer', params: ({ event }) => event },
            },
          },
        },
        offer: {
          invoke: {
            src: 'offer',
            input: ({ context }) => offerInput(context),
            onDone: {
              target: 'verdict',
              actions: { type: 'keepSeats', params: ({ event }) => event.output },
            },
          },
        },
      },
    },
    home: { type: 'final' },
  },
});
