import { withMessages } from '$lib/language/loading';
import { lateActor } from '$lib/runtime/late-actor';
import { childScreens } from '$lib/runtime/screen-table';

export const lateOffer = lateActor(
  async () => (await withMessages(import('./offer-machine'))).offerMachine,
);

/** The row of a route's screen table for the state that invokes `lateOffer`. */
export const offerRow = childScreens(
  async () => (await withMessages(import('./screens'))).offerScreens,
);
