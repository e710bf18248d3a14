import { profileWithId, type Profile } from './profile';

/** A table that was saved under a name, to be seated with one tap. */
export interface Group {
  readonly id: string;
  /** It follows the rules of a player's name. */
  readonly name: string;
  /** In the order of their seats. */
  readonly profileIds: readonly string[];
}

/** The members who are still saved players, each once. */
export function membersOf({ profileIds }: Group, profiles: readonly Profile[]): Profile[] {
  return [...new Set(profileIds.flatMap((id) => profileWithId(profiles, id) ?? []))];
}

/** The groups without their deleted players. A group with nobody left is left out. */
export function withSavedMembers(groups: readonly Group[], profiles: readonly Profile[]): Group[] {
  return groups
    .map((group) => ({ ...group, profileIds: membersOf(group, profiles).map(({ id }) => id) }))
    .filter(({ profileIds }) => profileIds.length > 0);
}
