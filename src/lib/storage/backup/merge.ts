import { withSavedMembers, type Group } from '$lib/core/group';
import { withSeatIds, type Match } from '$lib/core/match';
import { graphemesOf, LONGEST_NAME, parseName } from '$lib/core/names';
import { completedFrom, type Profile } from '$lib/core/profile';
import { recordKeyOf } from '$lib/core/seat';
import type { Backup } from './format';

/** What importing a backup would write. */
export interface Merge {
  readonly newProfiles: readonly Profile[];
  /** Players here who turn out to be in the backup too, under another id. */
  readonly joinedProfiles: readonly Profile[];
  /** Those of them who gain matches by it. */
  readonly gainers: readonly Profile[];
  readonly newGroups: readonly Group[];
  readonly newMatches: readonly Match[];
}

function freeName(name: string, taken: ReadonlySet<string>): string {
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) {
    const stem = graphemesOf(name)
      .slice(0, LONGEST_NAME - String(number).length - 1)
      .join('')
      .trim();
    const numbered = parseName(`${stem} ${number}`);
    candidate = numbered.ok ? numbered.value : `Player ${number}`;
  }
  return candidate;
}

/** A group is here already if its id is, or its name and members. Otherwise a taken name is numbered. */
function groupsToAdd(theirs: readonly Group[], ours: readonly Group[]): Group[] {
  const likeness = ({ name, profileIds }: Group): string =>
    JSON.stringify([name, ...[...profileIds].sort()]);
  const known = new Set(ours.flatMap((group) => [group.id, likeness(group)]));
  const names = new Set(ours.map(({ name }) => name));
  return theirs
    .filter((group) => !known.has(group.id) && !known.has(likeness(group)))
    .map((group) => {
      const name = freeName(group.name, names);
      names.add(name);
      return { ...group, name };
    });
}

const idsOf = ({ id, aliases = [] }: Profile): string[] => [id, ...aliases];

/**
 * One id is one person, and so is one name; this phone's name, statement and avatar stay. But two
 * people in the backup are never made one: the second is added, with a number after the name.
 */
export function planMerge(
  backup: Backup,
  profiles: readonly Profile[],
  matchIds: ReadonlySet<string>,
  groups: readonly Group[] = [],
): Merge {
  const byId = new Map(
    profiles.flatMap((profile) => idsOf(profile).map((id) => [id, profile] as const)),
  );
  for (const profile of profiles) byId.set(profile.id, profile);
  const byName = new Map(profiles.map((profile) => [profile.name, profile]));

  const pairs = new Map<Profile, Profile>();
  const claimed = new Set<Profile>();
  const pairBy = (find: (theirs: Profile) => Profile | undefined): void => {
    for (const theirs of backup.profiles) {
      const ours = pairs.has(theirs) ? undefined : find(theirs);
      if (!ours || claimed.has(ours)) continue;
      pairs.set(theirs, ours);
      claimed.add(ours);
    }
  };
  pairBy(({ id }) => (byId.get(id)?.id === id ? byId.get(id) : undefined));
  pairBy((theirs) =>
    idsOf(theirs)
      .map((id) => byId.get(id))
      .find(Boolean),
  );
  pairBy(({ name }) => byName.get(name));

  const names = new Set(byName.keys());
  const newProfiles = backup.profiles
    .filter((theirs) => !pairs.has(theirs))
    .map((theirs) => {
      const name = freeName(theirs.name, names);
      names.add(name);
      return { ...theirs, name };
    });

  const joins = [...pairs].filter(([theirs, ours]) => !idsOf(ours).includes(theirs.id));
  const joinedProfiles = joins.map(([theirs, ours]) => ({
    ...completedFrom(ours, theirs),
    aliases: [...(ours.aliases ?? []), theirs.id],
  }));
  const seated = new Set(backup.matches.flatMap(({ players }) => players.map(recordKeyOf)));
  const gainers = joins.filter(([theirs]) => seated.has(theirs.id)).map(([, ours]) => ours);

  const newIds = new Map([...pairs].map(([theirs, ours]) => [theirs.id, ours.id]));
  const newMatches = backup.matches
    .filter(({ id }) => !matchIds.has(id))
    .map((match) => withSeatIds(match, newIds));
  const everyone = [...joinedProfiles, ...profiles, ...newProfiles];
  const theirGroups = (backup.groups ?? []).map((group) => ({
    ...group,
    profileIds: group.profileIds.map((id) => newIds.get(id) ?? id),
  }));
  const newGroups = groupsToAdd(
    withSavedMembers(theirGroups, everyone),
    withSavedMembers(groups, everyone),
  );
  return { newProfiles, joinedProfiles, gainers, newGroups, newMatches };
}
