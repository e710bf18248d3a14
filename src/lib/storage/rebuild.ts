import { parseMatch } from './games';
import { idOf, keysAfter, WRITE_BATCH } from './batches';
import { transact, withDatabase, type Transaction } from './connection';
import { SUMMARY_VERSION, summaryOf, unreadableSummary } from './summary';

/** Rebuilds the summaries of the next few matches, and notes where to go on from, if anywhere. */
async function rebuildBatch(transaction: Transaction, from?: string): Promise<string | undefined> {
  const summaries = transaction.objectStore('summaries');
  const records = await transaction.objectStore('matches').getAll(keysAfter(from), WRITE_BATCH);
  const after = records.length === WRITE_BATCH ? idOf(records.at(-1)) : undefined;
  // An array sorts after every string. Emptying the whole stretch drops summaries of no match.
  await summaries.delete(IDBKeyRange.bound(from ?? '', after ?? [], true));
  await Promise.all(
    records.map(async (record) => {
      const [id = '', match] = [idOf(record), parseMatch(record)];
      const place = await transaction.objectStore('bookmarks').get(id);
      await summaries.put(
        match.ok ? summaryOf(match.value, place?.bookmark) : unreadableSummary(id),
      );
    }),
  );
  await transaction.objectStore('chores').put({ id: 'summaries', version: SUMMARY_VERSION, after });
  return after;
}

/** Counting takes time in a long history, so it is done only on request. */
async function hasLostSummaries(): Promise<boolean> {
  const [matches, summaries] = await withDatabase((database) => {
    const transaction = database.transaction(['matches', 'summaries']);
    return Promise.all([
      transaction.objectStore('matches').count(),
      transaction.objectStore('summaries').count(),
    ]);
  });
  return matches !== summaries;
}

/** Rebuilds the summaries if they are of another version, or some are lost. Says whether it did. */
export async function rebuildSummaries({ counts }: { counts: boolean }): Promise<boolean> {
  const chore = await withDatabase((database) => database.get('chores', 'summaries'));
  const isCurrent = chore?.id === 'summaries' && chore.version === SUMMARY_VERSION;
  let after = isCurrent ? chore.after : undefined;
  if (isCurrent && after === undefined && !(counts && (await hasLostSummaries()))) return false;
  do after = await transact((transaction) => rebuildBatch(transaction, after), 'relaxed');
  while (after !== undefined);
  return true;
}
