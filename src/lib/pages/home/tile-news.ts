import type { Match } from '$lib/core/match';
import type { TileNews } from '$lib/runtime/definition';
import { latestMatches } from '$lib/storage/lists';
import { withCurrentNames } from '$lib/storage/profiles.svelte';
import { storageReady } from '$lib/storage/ready';
import { finishedList } from '$lib/storage/summary';
import { loadCatalogue } from '../shell/definitions';

/** Each tile's news, by its game. */
export type News = Readonly<Record<string, TileNews | undefined>>;

async function latestOf(route: string, count: number): Promise<Match[]> {
  const { items } = await latestMatches(finishedList({ route }), count);
  return items.flatMap(({ match }) => (match.ok ? withCurrentNames(match.value) : []));
}

export async function readNews(): Promise<News> {
  const [{ CATALOGUE }] = await Promise.all([loadCatalogue(), storageReady()]);
  const entries = CATALOGUE.map(async ({ record, newsOf }) => [
    record.game,
    await newsOf?.((count) => latestOf(record.route, count)),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}
