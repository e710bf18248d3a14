import type { Match } from '$lib/core/match';
import type { Preferences } from '$lib/core/preferences';
import { latestMatches } from './lists';
import { prefer } from './preferences.svelte';
import { UNDERWAY } from './summary';

const MOST = 3;

/** The matches that home offers. Their number is noted, so that home can leave room before it has them. */
export async function resumableMatches(): Promise<Match[]> {
  // A few spare, so that an unreadable match does not take a card's place.
  const entries = await latestMatches(UNDERWAY, 2 * MOST);
  const matches = entries.flatMap(({ match }) => (match.ok ? match.value : [])).slice(0, MOST);
  prefer({ resumeCards: matches.length as Preferences['resumeCards'] });
  return matches;
}
