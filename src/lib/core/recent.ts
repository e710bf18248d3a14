import { profileWithId, type Profile } from './profile';
import { profileIdsOf, type Seat } from './seat';

const MOST_RECENT = 100;

/** The ids of recent players, latest first, once this table has started a match. */
export function recentAfter(recent: readonly string[], seats: readonly Seat[]): string[] {
  const seated = profileIdsOf(seats);
  return [...new Set([...seated, ...recent])].slice(0, MOST_RECENT);
}

/** The recent players, latest first, and then the rest in the order that they had. */
export function recentFirst(profiles: readonly Profile[], recent: readonly string[]): Profile[] {
  return [...new Set([...recent.flatMap((id) => profileWithId(profiles, id) ?? []), ...profiles])];
}
