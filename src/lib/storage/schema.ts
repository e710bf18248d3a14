import type { DBSchema, IDBPDatabase } from 'idb';
import type { Summary, ListKey } from './summary';

export const DATABASE_NAME = 'shoot';

/** Records are `unknown` because nothing read back is trusted until it is parsed. */
export interface Schema extends DBSchema {
  profiles: { key: string; value: unknown };
  matches: { key: string; value: unknown };
  summaries: { key: string; value: Summary; indexes: { lists: ListKey } };
  /** Ids of abandoned and deleted matches, so that a stale tab cannot write one back. */
  discarded: { key: string; value: { id: string } };
}

export type Database = IDBPDatabase<Schema>;

export const STORES = ['profiles', 'matches', 'summaries', 'discarded'] as const;

/** Step n takes the database from version n to n + 1. Add steps; never edit a released one. */
export const MIGRATIONS: readonly ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore('profiles', { keyPath: 'id' });
    database.createObjectStore('matches', { keyPath: 'id' });
    database.createObjectStore('discarded', { keyPath: 'id' });
    database
      .createObjectStore('summaries', { keyPath: 'id' })
      .createIndex('lists', 'lists', { multiEntry: true });
  },
];
