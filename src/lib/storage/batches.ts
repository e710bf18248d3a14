import { withDatabase } from './connection';
import type { Database } from './schema';

/** The most matches that one transaction writes, and so the most that a move can wait behind. */
export const WRITE_BATCH = 50;
const READ_BATCH = 250;

/** Reads any number of records, a batch at a time. `readBatch` is told the last one so far. */
export async function readAll<T>(
  readBatch: (database: Database, last: T | undefined, count: number) => Promise<T[]>,
): Promise<T[]> {
  const records: T[] = [];
  for (;;) {
    const batch = await withDatabase((database) => readBatch(database, records.at(-1), READ_BATCH));
    records.push(...batch);
    if (batch.length < READ_BATCH) return records;
  }
}

/** The keys after this one, or all keys. */
export function keysAfter(key: string | undefined): IDBKeyRange | undefined {
  return key === undefined ? undefined : IDBKeyRange.lowerBound(key, true);
}

/** A record is keyed by its id, so even a damaged one has it. */
export function idOf(record: unknown): string | undefined {
  return (record as { id: string } | undefined)?.id;
}
