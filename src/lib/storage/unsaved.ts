import type { Match } from '$lib/core/match';
import type { Profile } from '$lib/core/profile';

/** What this tab knows and the database does not yet, by id. `null` is a deletion. */
export const unsavedMatches = new Map<string, Match | null>();
export const unsavedProfiles = new Map<string, Profile | null>();

/** Profiles made while storage was away that turned out to exist: new id to stored id. */
export const sameProfileAs = new Map<string, string>();

/** Forgets a value once it is written, unless a later one has taken its place. */
export function markSaved<T>(unsaved: Map<string, T>, id: string, value: T): void {
  if (unsaved.get(id) === value) unsaved.delete(id);
}
