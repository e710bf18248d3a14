import type { Bookmark } from '$lib/core/bookmark';
import type { Group } from '$lib/core/group';
import type { Match } from '$lib/core/match';
import type { Profile } from '$lib/core/profile';
import type { Try } from '$lib/core/try';

/** A change to the database, as plain data, so that it can be held for a later launch. */
export type Write =
  | { readonly type: 'saveProfile' | 'deleteProfile'; readonly profile: Profile }
  | { readonly type: 'saveMatch'; readonly match: Match; readonly bookmark: Bookmark }
  | { readonly type: 'saveGroup'; readonly group: Group }
  | { readonly type: 'deleteGroup'; readonly id: string }
  /** `usedTry` is that of a match which is discarded before it could be stored. */
  | { readonly type: 'discardMatch'; readonly id: string; readonly usedTry?: Try };

export function keyOf(write: Write): string {
  if ('profile' in write) return `profile.${write.profile.id}`;
  if (write.type === 'saveGroup') return `group.${write.group.id}`;
  if (write.type === 'deleteGroup') return `group.${write.id}`;
  return `match.${write.type === 'saveMatch' ? write.match.id : write.id}`;
}
