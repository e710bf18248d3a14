import type { Discipline, HistoryViews } from '$lib/runtime/definition';
import { loadCatalogue } from '../shell/definitions';

/** How every game shows its records, in the catalogue's order. */
export async function loadHistoryViews(): Promise<HistoryViews[]> {
  const { CATALOGUE } = await loadCatalogue();
  return Promise.all(CATALOGUE.map((definition) => definition.loadHistory()));
}

/** Every game's kinds of record. */
export async function loadDisciplines(): Promise<Discipline[]> {
  return (await loadHistoryViews()).flatMap(({ disciplines }) => disciplines);
}
