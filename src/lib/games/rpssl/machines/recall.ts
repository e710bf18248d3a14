import { fromPromise } from 'xstate';
import type { Match } from '$lib/core/match';
import type { Services } from '$lib/core/services';
import type { Exchange } from '../rules/game';
import { DISCIPLINE, MIND_DUEL_DISCIPLINE } from '../rules/record';
import { exchangesIn } from '../strategies/opponent';

/** Reads the rounds that the person in this match has played against the computer in others. */
export const recall = fromPromise<Exchange[], { services: Services; match: Match }>(
  async ({ input: { services, match } }) => {
    const profile = services
      .profiles()
      .find(({ id }) => match.players.some((seat) => seat.kind === 'profile' && seat.id === id));
    if (!profile) return [];
    const lists = await Promise.all(
      [DISCIPLINE, MIND_DUEL_DISCIPLINE].map((kind) =>
        services.boutsAgainstComputer(profile, kind),
      ),
    );
    const bouts = lists.flat().sort((a, b) => a.playedAt - b.playedAt);
    return exchangesIn(
      profile.id,
      bouts.filter(({ matchId }) => matchId !== match.id),
    );
  },
);
