import type { Preferences } from '$lib/core/preferences';
import { latestMatches } from './lists';
import type { StoredMatch } from './matches';
import { prefer } from '$lib/platform/preferences.svelte';
import { WAITING } from './summary';

const MOST = 3;

/** The matches that home offers. Their number is noted, so that home can leave room before it has them. */
export async function resumableMatches(): Promise<{ matches: StoredMatch[]; hasMore: boolean }> {
  // A few spare, so that an unreadable match does not take a card's place.
  const { items } = await latestMatches(WAITING, 2 * MOST + 1);
  const matches = items.flatMap(({ match, bookmark }) =>
    match.ok ? { match: match.value, bookmark } : [],
  );
  prefer({ resumeCards: Math.min(MOST + 1, matches.length) as Preferences['resumeCards'] });
  return { matches: matches.slice(0, MOST), hasMore: matches.length > MOST };
}
