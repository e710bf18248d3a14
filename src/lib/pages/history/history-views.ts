import { CATALOGUE } from '$lib/catalogue';
import type { Match } from '$lib/core/match';
import { sure } from '$lib/core/result';
import type { HistoryViews } from '$lib/runtime/definition';

/** Loads every game's views for History, and gives a way to find those for a match. */
export async function loadViewsByMatch(): Promise<(match: Match) => HistoryViews> {
  const views = await Promise.all(CATALOGUE.map((definition) => definition.loadHistory()));
  return ({ game }) => sure(views[CATALOGUE.findIndex(({ record }) => record.game === game)]);
}
