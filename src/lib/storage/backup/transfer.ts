import type { Match } from '$lib/core/match';
import { accept, refuse, type Result } from '$lib/core/result';
import { parseMatch } from '$lib/games/catalogue';
import { tellEveryTab } from '../changes';
import { causeOf, commit, withDatabase } from '../connection';
import { dropHeldWrites, read } from '../outbox.svelte';
import { resetPreferences } from '../preferences.svelte';
import {
  current,
  profilesLoaded,
  readableProfiles,
  savedProfiles,
  unreadableProfileCount,
} from '../profiles.svelte';
import { STORES, type Database } from '../schema';
import { summaryOf } from '../summary';
import { unsavedMatches, unsavedProfiles } from '../unsaved';
import { isFinished, type Backup } from './format';
import { planMerge, type Merge } from './merge';

export interface Collection {
  readonly backup: Backup;
  /** Records that could not be read, and so are not in the backup. */
  readonly unreadable: number;
  /** False when storage failed, so that the backup has only what is held in memory. */
  readonly isComplete: boolean;
}

export async function collectBackup(): Promise<Collection> {
  await profilesLoaded();
  const records = await read((database) => database.getAll('matches'), { patient: true });
  const parsed = (records ?? []).map(parseMatch);
  const stored = parsed.flatMap((match) => (match.ok ? match.value : []));
  const matches: Match[] = [
    ...stored.filter(({ id }) => !unsavedMatches.has(id)),
    ...[...unsavedMatches.values()].filter((match) => match !== null),
  ];
  return {
    backup: {
      profiles: savedProfiles(),
      matches: matches
        .filter(isFinished)
        .map(current)
        .sort((a, b) => a.playedAt - b.playedAt),
    },
    unreadable: parsed.length - stored.length + unreadableProfileCount(),
    isComplete: records !== undefined,
  };
}

async function attempt<T>(work: (database: Database) => Promise<T>): Promise<Result<T>> {
  try {
    return accept(await withDatabase(work, { patient: true }));
  } catch (error) {
    return refuse(`Nothing was changed, because ${causeOf(error)}.`);
  }
}

function merge(backup: Backup, { isPreview }: { isPreview: boolean }): Promise<Result<Merge>> {
  return attempt((database) => {
    const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const [profiles, matches] = [
      transaction.objectStore('profiles'),
      transaction.objectStore('matches'),
    ];
    return commit(transaction, async () => {
      const plan = planMerge(
        backup,
        readableProfiles(await profiles.getAll()),
        new Set(await matches.getAllKeys()),
      );
      if (isPreview) return plan;
      await Promise.all([
        ...[...plan.newProfiles, ...plan.joinedProfiles].map((profile) => profiles.put(profile)),
        ...plan.newMatches.map(async (match) =>
          Promise.all([
            matches.put(match),
            transaction.objectStore('summaries').put(summaryOf(match)),
          ]),
        ),
      ]);
      return plan;
    });
  });
}

export function previewImport(backup: Backup): Promise<Result<Merge>> {
  return merge(backup, { isPreview: true });
}

/** Merges in one transaction: all of the backup, or none of it. */
export async function importBackup(backup: Backup): Promise<Result<Merge>> {
  const merged = await merge(backup, { isPreview: false });
  if (merged.ok) tellEveryTab();
  return merged;
}

export async function eraseEverything(): Promise<Result<unknown>> {
  const erased = await attempt((database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    return commit(transaction, () =>
      Promise.all(STORES.map((store) => transaction.objectStore(store).clear())),
    );
  });
  if (!erased.ok) return erased;
  dropHeldWrites();
  unsavedMatches.clear();
  unsavedProfiles.clear();
  resetPreferences();
  tellEveryTab({ erased: true });
  return erased;
}
