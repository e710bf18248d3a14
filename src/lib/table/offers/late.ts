import { lateActor } from '$lib/runtime/late-actor';

export const lateOffer = lateActor(async () => (await import('./offer-machine')).offerMachine);
