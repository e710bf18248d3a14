import type { Match } from '$lib/core/match';
import { sure } from '$lib/core/result';
import { lateActor } from '$lib/runtime/late-actor';
import type { OfferInput } from './offer-machine';
import type { Offer } from './offers';

export const lateOffer = lateActor(async () => (await import('./offer-machine')).offerMachine);

type OfferingRoute = Pick<OfferInput, 'services' | 'announce'> & {
  readonly match?: Match;
  readonly offer?: Offer;
};

/** The input of `lateOffer`, from the context of a route whose result has had an offer taken up. */
export function offerInput({ services, announce, match, offer }: OfferingRoute): OfferInput {
  return { services, announce, players: sure(match).players, offer: sure(offer) };
}
