// An import is many short transactions, so that no move waits for it. It is still all or nothing:
// its matches are noted first, and are taken out again unless its last transaction commits.
import { makeId } from '$lib/core/id';
import { batchesOf } from '$lib/core/lists';
import type { Result } from '$lib/core/result';
import type { Try } from '$lib/core/try';
import { joinAliases } from '../aliases';
import { keysAfter, readAll, WRITE_BATCH } from '../batches';
import type { Cause } from '../cause';
import { tellEveryTab } from '../changes';
import { allOrNothing, transact, withDatabase, type Transaction } from '../connection';
import { readableGroups } from '../groups.svelte';
import { putMatch } from '../store-match';
import { readableProfiles } from '../store-profile';
import { tryIn } from '../store-try';
import { IMPORT_LOCK, undoImport } from '../undo-import';
import type { Backup } from './format';
import { planMerge, type Merge } from './merge';

async function planFor(backup: Backup): Promise<Merge> {
  const matchIds = await readAll<string>((database, last, count) =>
    database.getAllKeys('matches', keysAfter(last), count),
  );
  const profiles = await withDatabase((database) => database.getAll('profiles'));
  const groups = await withDatabase((database) => database.getAll('groups'));
  return planMerge(backup, readableProfiles(profiles), new Set(matchIds), readableGroups(groups));
}

async function store(
  { newProfiles, joinedProfiles, newGroups, newMatches }: Merge,
  spentTries: readonly Try[] = [],
): Promise<void> {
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
    ...newGroups.map((group) => transaction.objectStore('groups').put(group)),
    ...[...spentTries, ...newMatches.flatMap((match) => tryIn(match) ?? [])].map(async (used) => {
      const tries = transaction.objectStore('tries');
      if (!(await tries.getKey(used.id))) await tries.put(used);
    }),
    transaction.objectStore('chores').delete('import'),
  ]);
}

export function previewImport(backup: Backup): Promise<Result<Merge, Cause>> {
  return allOrNothing(() => planFor(backup));
}

export async function importBackup(backup: Backup): Promise<Result<Merge, Cause>> {
  const merge = async (): Promise<Merge> => {
    await undoImport();
    const plan = await planFor(backup);
    await store(plan, backup.tries).catch(async (error: unknown) => {
      await undoImport();
      throw error;
    });
    // If this is cut short, the next launch finishes it.
    await joinAliases().catch(() => undefined);
    return plan;
  };
  const merged = await allOrNothing(
    async () => navigator.locks?.request(IMPORT_LOCK, merge) ?? merge(),
  );
  tellEveryTab();
  return merged;
}
