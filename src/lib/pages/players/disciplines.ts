import type { Discipline } from '$lib/runtime/definition';
import { loadCatalogue } from '../shell/definitions';

/** Every game's kinds of record, in the catalogue's order. */
export async function loadDisciplines(): Promise<Discipline[]> {
  const { CATALOGUE } = await loadCatalogue();
  const views = await Promise.all(CATALOGUE.map((definition) => definition.loadHistory()));
  return views.flatMap(({ disciplines }) => disciplines);
}
