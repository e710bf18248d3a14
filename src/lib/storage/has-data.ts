import { allOrNothing, withDatabase } from './connection';

/** Whether any player or match is stored. Storage that cannot be read counts as empty. */
export async function hasData(): Promise<boolean> {
  const counts = await allOrNothing(() =>
    withDatabase((database) =>
      Promise.all([database.count('profiles'), database.count('matches')]),
    ),
  );
  return counts.ok && counts.value.some((count) => count > 0);
}
