import { fromPromise } from 'xstate';
import type { Services } from '$lib/core/services';
import type { Exchange } from '../rules/game';
import { DISCIPLINE } from '../rules/record';
import type { RpsslMatch } from '../rules/replay';
import { exchangesIn } from '../strategies/opponent';

/** Reads the rounds that the person in this match has played against the computer in others. */
export const recall = fromPromise<Exchange[], { services: Services; match: RpsslMatch }>(
  async ({ input: { services, match } }) => {
    const profile = services
      .profiles()
      .find(({ id }) => match.players.some((seat) => seat.kind === 'profile' && seat.id === id));
    if (!profile) return [];
    const bouts = await services.boutsAgainstComputer(profile, DISCIPLINE);
    return exchangesIn(
      profile.id,
      bouts.filter(({ matchId }) => matchId !== match.id),
    );
  },
);
