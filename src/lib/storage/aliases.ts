import { batchesOf } from '$lib/core/lists';
import { withSeatIds } from '$lib/core/match';
import { parseMatch } from './games';
import { WRITE_BATCH } from './batches';
import { transact, withDatabase, type Transaction } from './connection';
import { readList } from './lists';
import { putMatch } from './store-match';
import { readableProfiles } from './store-profile';
import { finishedList } from './summary';

async function reseat(
  transaction: Transaction,
  id: string,
  newIds: ReadonlyMap<string, string>,
): Promise<void> {
  const match = parseMatch(await transaction.objectStore('matches').get(id));
  const place = await transaction.objectStore('bookmarks').get(id);
  if (match.ok) await putMatch(transaction, withSeatIds(match.value, newIds), place?.bookmark);
}

/** Credits each player with the matches stored under their other ids. Says whether there were any. */
export async function joinAliases(): Promise<boolean> {
  const profiles = readableProfiles(await withDatabase((database) => database.getAll('profiles')));
  const newIds = new Map(
    profiles.flatMap(({ id, aliases = [] }) => aliases.map((old) => [old, id])),
  );
  for (const { id } of profiles) newIds.delete(id);

  let found = false;
  for (const player of newIds.keys()) {
    for (const batch of batchesOf(await readList(finishedList({ player })), WRITE_BATCH)) {
      await transact((transaction) =>
        Promise.all(batch.map(({ id }) => reseat(transaction, id, newIds))),
      );
      found = true;
    }
  }
  return found;
}
