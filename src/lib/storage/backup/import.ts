// An import is many short transactions, so that no move waits for it. It is still all or nothing:
// its matches are noted first, and are taken out again unless its last transaction commits.
import { makeId } from '$lib/core/id';
import { batchesOf } from '$lib/core/lists';
import type { Result } from '$lib/core/result';
import { joinAliases } from '../aliases';
import { keysAfter, readAll, WRITE_BATCH } from '../batches';
import type { Cause } from '../cause';
import { tellEveryTab } from '../changes';
import { allOrNothing, transact, withDatabase, type Transaction } from '../connection';
import { putMatch, removeMatch } from '../store-match';
import { readableProfiles } from '../store-profile';
import type { Backup } from './format';
import { planMerge, type Merge } from './merge';

/** Held while an import runs, so that another tab does not take it for one that was cut short. */
const LOCK = 'shoot-import';

async function planFor(backup: Backup): Promise<Merge> {
  const matchIds = await readAll<string>((database, last, count) =>
    database.getAllKeys('matches', keysAfter(last), count),
  );
  const profiles = await withDatabase((database) => database.getAll('profiles'));
  return planMerge(backup, readableProfiles(profiles), new Set(matchIds));
}

async function undo(): Promise<boolean> {
  const chore = await withDatabase((database) => database.get('chores', 'import'));
  if (chore?.id !== 'import') return false;
  for (const ids of batchesOf(chore.matchIds, WRITE_BATCH))
    await transact((transaction) => Promise.all(ids.map((id) => removeMatch(transaction, id))));
  await transact((transaction) => transaction.objectStore('chores').delete('import'));
  return true;
}

async function store({ newProfiles, joinedProfiles, newMatches }: Merge): Promise<void> {
  const run = makeId();
  const step = (
    requests: (transaction: Transaction) => Promise<unknown>[],
    durability?: IDBTransactionDurability,
  ): Promise<unknown> =>
    transact(async (transaction) => {
      const chore = await transaction.objectStore('chores').get('import');
      if (chore?.id !== 'import' || chore.run !== run)
        throw new DOMException('Another tab has erased everything', 'InterruptedError');
      return Promise.all(requests(transaction));
    }, durability);

  const matchIds = newMatches.map(({ id }) => id);
  await transact((transaction) =>
    transaction.objectStore('chores').put({ id: 'import', run, matchIds }),
  );
  for (const matches of batchesOf(newMatches, WRITE_BATCH))
    await step((transaction) => matches.map((match) => putMatch(transaction, match)), 'relaxed');
  await step((transaction) => [
    ...[...newProfiles, ...joinedProfiles].map(async (profile) => {
      await transaction.objectStore('profiles').put(profile);
      await transaction.objectStore('formerPlayers').delete(profile.id);
    }),
    transaction.objectStore('chores').delete('import'),
  ]);
}

export function previewImport(backup: Backup): Promise<Result<Merge, Cause>> {
  return allOrNothing(() => planFor(backup));
}

export async function importBackup(backup: Backup): Promise<Result<Merge, Cause>> {
  const merge = async (): Promise<Merge> => {
    await undo();
    const plan = await planFor(backup);
    await store(plan).catch(async (error: unknown) => {
      await undo();
      throw error;
    });
    // If this is cut short, the next launch finishes it.
    await joinAliases().catch(() => undefined);
    return plan;
  };
  const merged = await allOrNothing(async () => navigator.locks?.request(LOCK, merge) ?? merge());
  tellEveryTab();
  return merged;
}

/**
 * Takes out the matches of an import during which the app was closed, and says whether there was
 * one. Plain HTTP has no locks to show that it is over, so there the next import does this.
 */
export async function undoUnfinishedImport(): Promise<boolean> {
  const request = navigator.locks?.request(LOCK, { ifAvailable: true }, (lock) => lock && undo());
  return Boolean(await request);
}
