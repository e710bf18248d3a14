import { withMessages } from '$lib/language/loading';

/** Fetches the list of games, for a page whose first screen can do without it. */
export function loadCatalogue(): Promise<typeof import('$lib/catalogue')> {
  return withMessages(import('$lib/catalogue'));
}
