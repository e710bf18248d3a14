import { withMessages } from '$lib/language/loading';
import { childScreens } from '$lib/runtime/screen-table';

/** The row of a route's screen table for the state that invokes `lateOffer`. */
export const offerRow = childScreens(
  async () => (await withMessages(import('./index'))).offerScreens,
);
