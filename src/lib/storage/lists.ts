import type { Bout } from '$lib/core/bout';
import type { Match } from '$lib/core/match';
import type { Result } from '$lib/core/result';
import { loadMatch } from './matches';
import { read } from './outbox.svelte';
import type { Database } from './schema';
import { summaryOf, type ListKey, type Summary } from './summary';
import { unsavedMatches } from './unsaved';

export interface Entry {
  readonly id: string;
  readonly match: Result<Match>;
}

/** Long lists are read in batches of this size, so that taps get a turn in between. */
const BATCH = 1000;

export function wholeList(list: string): IDBKeyRange {
  return IDBKeyRange.bound([list], [list, Infinity]);
}

const keyIn = (list: string, { lists }: Summary): ListKey | undefined =>
  lists.find(([name]) => name === list);

/** Lays what is held in memory over what was read, oldest first. */
function withUnsaved(list: string, stored: Summary[] = []): Summary[] {
  if (unsavedMatches.size === 0) return stored;
  const unsaved = [...unsavedMatches.values()].flatMap((match) => (match ? summaryOf(match) : []));
  const timeOf = (summary: Summary): number => keyIn(list, summary)?.[1] ?? 0;
  return [
    ...stored.filter(({ id }) => !unsavedMatches.has(id)),
    ...unsaved.filter((summary) => keyIn(list, summary)),
  ].sort((a, b) => timeOf(a) - timeOf(b));
}

async function readLatest(database: Database, list: string, count: number): Promise<Summary[]> {
  const index = database.transaction('summaries').store.index('lists');
  const newest = await index.openKeyCursor(wholeList(list), 'prev');
  const tooOld = await newest?.advance(count);
  return index.getAll(IDBKeyRange.bound(tooOld?.key ?? [list], [list, Infinity], true));
}

async function latestSummaries(list: string, count: number): Promise<Summary[]> {
  return withUnsaved(list, await read((database) => readLatest(database, list, count))).slice(
    -count,
  );
}

/** The latest matches of a list, newest first. One that cannot be read comes with the reason. */
export async function latestMatches(list: string, count: number): Promise<Entry[]> {
  const ids = (await latestSummaries(list, count)).map(({ id }) => id).reverse();
  const loaded = await Promise.all(ids.map(loadMatch));
  return ids.flatMap((id, index): Entry[] => {
    const match = loaded[index];
    if (!match?.ok) return match ? [{ id, match }] : [];
    return match.value ? [{ id, match: { ok: true, value: match.value } }] : [];
  });
}

/** The bouts of a list's latest matches, oldest first. */
export async function latestBouts(list: string, count: number): Promise<Bout[]> {
  return (await latestSummaries(list, count)).flatMap(({ bouts }) => bouts);
}

async function readAll(database: Database, list: string): Promise<Summary[]> {
  const summaries: Summary[] = [];
  for (;;) {
    const last = summaries.at(-1);
    const rest = IDBKeyRange.bound((last && keyIn(list, last)) ?? [list], [list, Infinity], true);
    const batch = await database.getAllFromIndex('summaries', 'lists', rest, BATCH);
    summaries.push(...batch);
    if (batch.length < BATCH) return summaries;
  }
}

/** Every bout of a list, oldest first. */
export async function allBouts(list: string): Promise<Bout[]> {
  return withUnsaved(
    list,
    await read((database) => readAll(database, list), { patient: true }),
  ).flatMap(({ bouts }) => bouts);
}
