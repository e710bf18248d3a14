import { continues, withSeatIds, type Match } from '$lib/core/match';
import { accept, refuse, type Result } from '$lib/core/result';
import { parseMatch, recordFor } from '$lib/games/catalogue';
import { tellOtherTabs, tellThisTab } from './changes';
import { commit } from './connection';
import { read, storageTrouble, write } from './outbox.svelte';
import type { Database } from './schema';
import { summaryOf } from './summary';
import { markSaved, sameProfileAs, unsavedMatches } from './unsaved';

/** `stale`: another tab has played on, or has discarded the match. Nothing was written. */
export type Saving = 'saved' | 'held' | 'stale';

async function put(database: Database, match: Match): Promise<Saving> {
  const transaction = database.transaction(['matches', 'summaries', 'discarded'], 'readwrite', {
    durability: 'strict',
  });
  const matches = transaction.objectStore('matches');
  return commit(transaction, async () => {
    const [record, discarded] = await Promise.all([
      matches.get(match.id),
      transaction.objectStore('discarded').getKey(match.id),
    ]);
    const stored = record === undefined ? undefined : parseMatch(record);
    if (discarded || (stored && !(stored.ok && continues(match, stored.value)))) return 'stale';
    await Promise.all([
      matches.put(match),
      transaction.objectStore('summaries').put(summaryOf(match)),
    ]);
    return 'saved';
  });
}

/** Stores a match's new facts, but never over facts that it lacks. */
export async function saveMatch(played: Match): Promise<Saving> {
  const match = { ...played, playedAt: Date.now() };
  unsavedMatches.set(match.id, match);
  const saving = await write(`match ${match.id}`, async (database) => {
    const outcome = await put(database, withSeatIds(match, sameProfileAs));
    markSaved(unsavedMatches, match.id, match);
    if (outcome === 'saved') tellOtherTabs({ matchId: match.id });
    return outcome;
  });
  return saving ?? 'held';
}

/** A match, nothing if there is none, or the reason that it cannot be opened. */
export async function loadMatch(id: string): Promise<Result<Match | undefined>> {
  if (unsavedMatches.has(id)) return accept(unsavedMatches.get(id) ?? undefined);
  const found = await read(async (database) => ({ record: await database.get('matches', id) }));
  if (!found) return refuse(storageTrouble() ?? '');
  return found.record === undefined ? accept(undefined) : parseMatch(found.record);
}

export async function discardMatch(id: string): Promise<void> {
  unsavedMatches.set(id, null);
  await write(`match ${id}`, async (database) => {
    const transaction = database.transaction(['matches', 'summaries', 'discarded'], 'readwrite');
    await commit(transaction, () =>
      Promise.all([
        transaction.objectStore('matches').delete(id),
        transaction.objectStore('summaries').delete(id),
        transaction.objectStore('discarded').put({ id }),
      ]),
    );
    markSaved(unsavedMatches, id, null);
    tellOtherTabs({ matchId: id });
  });
  tellThisTab({ matchId: id });
}

/** Removes a match if nothing has happened in it. A tab that still shows it can write it again. */
export async function dropIfBlank(id: string): Promise<void> {
  await read((database) => {
    const transaction = database.transaction(['matches', 'summaries'], 'readwrite');
    return commit(transaction, async () => {
      const stored = parseMatch(await transaction.objectStore('matches').get(id));
      if (!stored.ok || recordFor(stored.value).statusOf(stored.value) !== 'blank') return;
      await Promise.all([
        transaction.objectStore('matches').delete(id),
        transaction.objectStore('summaries').delete(id),
      ]);
    });
  });
}

export async function wasDiscarded(id: string): Promise<boolean> {
  return (await read((database) => database.getKey('discarded', id))) !== undefined;
}
