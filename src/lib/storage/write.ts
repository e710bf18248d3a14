import type { Bookmark } from '$lib/core/bookmark';
import type { Group } from '$lib/core/group';
import type { Match } from '$lib/core/match';
import type { Profile } from '$lib/core/profile';

/** A change to the database, as plain data, so that it can be held for a later launch. */
export type Write =
  | { readonly type: 'saveProfile' | 'deleteProfile'; readonly profile: Profile }
  | { readonly type: 'saveMatch'; readonly match: Match; readonly bookmark: Bookmark }
  | { readonly type: 'saveGroup'; readonly group: Group }
  | { readonly type: 'discardMatch' | 'deleteGroup'; readonly id: string };

export function keyOf(write: Write): string {
  if ('profile' in write) return `profile.${write.profile.id}`;
  if (write.type === 'saveGroup') return `group.${write.group.id}`;
  if (write.type === 'deleteGroup') return `group.${write.id}`;
  return `match.${write.type === 'saveMatch' ? write.match.id : write.id}`;
}
