import { completedFrom, profileNamed, profileWithId, type Profile } from '$lib/core/profile';
import { acceptedOf } from '$lib/core/result';
import { parseProfile } from '$lib/core/schema';
import type { Transaction } from './connection';

export function readableProfiles(records: readonly unknown[]): Profile[] {
  return acceptedOf(records.map(parseProfile));
}

/**
 * Stores a profile, and gives the id that it is stored under. One name is one person, so a profile
 * that was made while storage could not be read joins any that has its name.
 */
export async function storeProfile(transaction: Transaction, profile: Profile): Promise<string> {
  const profiles = transaction.objectStore('profiles');
  const stored = readableProfiles(await profiles.getAll());
  const same = profileWithId(stored, profile.id) ?? profileNamed(stored, profile.name) ?? profile;
  const aliases = [...new Set([...(same.aliases ?? []), profile.id])];
  await profiles.put(
    same.id === profile.id
      ? profile
      : {
          ...completedFrom(same, profile),
          statement: profile.statement || same.statement,
          aliases,
        },
  );
  return same.id;
}

/** It touches no match. They go on showing the name that is kept here. */
export async function removeProfile(transaction: Transaction, profile: Profile): Promise<void> {
  const { id, name, statement, avatar } = profile;
  await Promise.all([
    transaction.objectStore('profiles').delete(id),
    transaction.objectStore('formerPlayers').put({ id, name, statement, avatar }),
  ]);
}
