import { CATALOGUE } from '$lib/catalogue';

/**
 * Puts what `import.meta.glob` found in the folders of games and modes in the catalogue's order.
 * A folder is named after its record's `game`. One that is not in the catalogue is left out.
 */
export function inCatalogueOrder<T>(found: Readonly<Record<string, T>>): T[] {
  return CATALOGUE.flatMap(({ record }) =>
    Object.entries(found)
      .filter(([path]) => path.includes(`/${record.game}/screens/`))
      .map(([, value]) => value),
  );
}
