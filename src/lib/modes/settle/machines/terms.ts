// What is chosen before the first pick. It is kept as a draft, as there is no match to store yet.
import * as v from 'valibot';
import { wholeNumber } from '$lib/core/schema';
import type { Services } from '$lib/core/services';
import { FEWEST, MOST } from '../rules/animals';
import type { Settlement } from '../rules/replay';
import { stakeSchema, type Stake } from '../rules/stake';

export interface Terms {
  readonly count: number;
  readonly stake?: Stake;
}

export const DRAFT = 'settle';

const draft = v.fallback(
  v.object({ count: wholeNumber(FEWEST, MOST), stake: v.optional(stakeSchema) }),
  { count: FEWEST },
);

export function draftedTerms(services: Services): Terms {
  return v.parse(draft, services.draft(DRAFT));
}

export function termsOf({ players, settings }: Settlement): Terms {
  return { count: players.length, stake: settings.stake };
}
