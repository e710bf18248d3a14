import { batchesOf } from '$lib/core/lists';
import { WRITE_BATCH } from './batches';
import { transact, withDatabase } from './connection';
import { removeMatch } from './store-match';

/** Held while an import runs, so that another tab does not take it for one that was cut short. */
export const IMPORT_LOCK = 'shoot-import';

/** Takes out the matches of an import that has not ended, and says whether there was one. */
export async function undoImport(): Promise<boolean> {
  const chore = await withDatabase((database) => database.get('chores', 'import'));
  if (chore?.id !== 'import') return false;
  for (const ids of batchesOf(chore.matchIds, WRITE_BATCH))
    await transact((transaction) => Promise.all(ids.map((id) => removeMatch(transaction, id))));
  await transact((transaction) => transaction.objectStore('chores').delete('import'));
  return true;
}

/**
 * Undoes an import during which the app was closed. Plain HTTP has no locks to show that it is
 * over, so there the next import does this.
 */
export async function undoUnfinishedImport(): Promise<boolean> {
  const undo = (lock: Lock | null): Promise<boolean> | null => lock && undoImport();
  return Boolean(await navigator.locks?.request(IMPORT_LOCK, { ifAvailable: true }, undo));
}
