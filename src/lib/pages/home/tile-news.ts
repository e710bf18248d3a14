import type { Match } from '$lib/core/match';
import type { TileNews } from '$lib/runtime/definition';
import { latestMatches, latestSummaries } from '$lib/storage/lists';
import { withCurrentNames } from '$lib/storage/profiles.svelte';
import { storageReady } from '$lib/storage/ready';
import { finishedList, WAITING } from '$lib/storage/summary';
import { loadCatalogue } from '../shell/definitions';

/** Each tile's news, by its game. */
export type News = Readonly<Record<string, TileNews | undefined>>;

/** It leaves out a match whose result nobody has seen, which a tile would give away. */
async function latestOf(route: string, count: number): Promise<Match[]> {
  const list = finishedList({ route });
  const [matches, summaries] = await Promise.all([
    latestMatches(list, count),
    latestSummaries(list, count),
  ]);
  const seen = summaries.items.filter(({ lists }) => lists.every(([name]) => name !== WAITING));
  return matches.items
    .filter(({ id }) => seen.some((summary) => summary.id === id))
    .flatMap(({ match }) => (match.ok ? withCurrentNames(match.value) : []));
}

export async function readNews(): Promise<News> {
  const [{ CATALOGUE }] = await Promise.all([loadCatalogue(), storageReady()]);
  const entries = CATALOGUE.map(async ({ record, newsOf }) => [
    record.game,
    await newsOf?.((count) => latestOf(record.route, count)),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}
