import { tellThisTab } from './changes';
import { causeOf, withDatabase } from './connection';
import type { Database } from './schema';

type Work<T> = (database: Database) => Promise<T>;

const RETRY_EVERY = 2000;

let trouble = $state<string>();
let retry: ReturnType<typeof setTimeout> | undefined;

/** Writes that failed, oldest first. A later write to a key takes the earlier one's place. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- no screen reads it
const held = new Map<string, Work<unknown>>();

/** Why nothing is being saved, while that is so. */
export function storageTrouble(): string | undefined {
  return trouble;
}

function noteTrouble(error: unknown): void {
  trouble = causeOf(error);
  retry ??= setTimeout(recover, RETRY_EVERY);
}

async function recover(): Promise<void> {
  try {
    await withDatabase((database) => database.count('discarded'));
    for (const [key, work] of held) {
      await withDatabase(work);
      if (held.get(key) === work) held.delete(key);
    }
    retry = undefined;
    if (held.size > 0) return await recover();
    trouble = undefined;
    tellThisTab({});
  } catch (error) {
    retry = undefined;
    noteTrouble(error);
  }
}

/** Writes now if it can. Otherwise it holds the write until storage returns, and gives nothing. */
export async function write<T>(key: string, work: Work<T>): Promise<T | undefined> {
  if (!trouble) {
    try {
      return await withDatabase(work);
    } catch (error) {
      noteTrouble(error);
    }
  }
  held.set(key, work);
  return undefined;
}

/** Reads, or gives nothing when storage has failed. */
export async function read<T>(
  work: Work<T>,
  options?: { patient: boolean },
): Promise<T | undefined> {
  try {
    return await withDatabase(work, options);
  } catch (error) {
    noteTrouble(error);
    return undefined;
  }
}

export function dropHeldWrites(): void {
  held.clear();
}

/** Writes are held only while there is trouble, so whatever asks this hears when it changes. */
export function hasHeldWrites(): boolean {
  return trouble !== undefined && held.size > 0;
}
