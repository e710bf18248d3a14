import { parseMatch } from '$lib/games/catalogue';
import { tellThisTab } from './changes';
import { commit } from './connection';
import { dropIfBlank } from './matches';
import { read } from './outbox.svelte';
import type { Database } from './schema';
import { BLANK, summaryOf, unreadableSummary } from './summary';

const DAY = 24 * 60 * 60 * 1000;

/** Gives every match a summary, and no other summary a place. Says whether anything changed. */
async function rebuildSummaries(database: Database): Promise<boolean> {
  const [matchCount, summaryCount] = await Promise.all([
    database.count('matches'),
    database.count('summaries'),
  ]);
  if (matchCount === summaryCount) return false;

  const transaction = database.transaction(['matches', 'summaries'], 'readwrite');
  const matches = transaction.objectStore('matches');
  const summaries = transaction.objectStore('summaries');
  await commit(transaction, async () => {
    const orphans = new Set(await summaries.getAllKeys());
    const missing = (await matches.getAllKeys()).filter((id) => !orphans.delete(id));
    await Promise.all([
      ...[...orphans].map((id) => summaries.delete(id)),
      ...missing.map(async (id) => {
        const match = parseMatch(await matches.get(id));
        await summaries.put(match.ok ? summaryOf(match.value) : unreadableSummary(id));
      }),
    ]);
  });
  return true;
}

/** Repairs the summaries, and clears away blank matches that a closed tab left behind. */
export async function tidyStorage(): Promise<void> {
  if (await read(rebuildSummaries, { patient: true })) tellThisTab({});
  const stale = IDBKeyRange.bound([BLANK], [BLANK, Date.now() - DAY]);
  const blanks = await read((database) =>
    database.getAllKeysFromIndex('summaries', 'lists', stale),
  );
  await Promise.all((blanks ?? []).map(dropIfBlank));
}
