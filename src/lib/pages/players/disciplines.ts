import { CATALOGUE } from '$lib/catalogue';
import type { Discipline } from '$lib/runtime/definition';

/** Every game's kinds of record, in the catalogue's order. */
export async function loadDisciplines(): Promise<Discipline[]> {
  const views = await Promise.all(CATALOGUE.map((definition) => definition.loadHistory()));
  return views.flatMap(({ disciplines }) => disciplines);
}
