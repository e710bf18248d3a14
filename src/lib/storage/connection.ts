import { openDB } from 'idb';
import { DATABASE_NAME, MIGRATIONS, type Database, type Schema } from './schema';

/** Milliseconds that play will wait for the database. */
const PATIENCE = 1500;
/** For this long after a failed opening, callers fail at once instead of waiting again. */
const REST = 1000;

let connection: Promise<Database> | undefined;

function inTime<T>(work: Promise<T>, reason: () => string = () => 'TimeoutError'): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException('No answer', reason())), PATIENCE);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function open(): Promise<Database> {
  let isBlocked = false;
  const opening = openDB<Schema>(DATABASE_NAME, MIGRATIONS.length, {
    upgrade: (database, from) => MIGRATIONS.slice(from).forEach((migrate) => migrate(database)),
    blocked: () => (isBlocked = true),
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  });
  return inTime(opening, () => (isBlocked ? 'BlockedError' : 'TimeoutError'));
}

function connect(): Promise<Database> {
  connection ??= open().catch((error: unknown) => {
    setTimeout(() => (connection = undefined), REST);
    throw error;
  });
  return connection;
}

const nameOf = (error: unknown): string =>
  error instanceof Error || error instanceof DOMException ? error.name : '';

/**
 * Runs some work, and once more on a fresh connection if the old one was dropped, as iOS does to
 * an app in the background. Work that is not `patient` fails when the database hangs.
 */
export async function withDatabase<T>(
  work: (database: Database) => Promise<T>,
  { patient = false } = {},
): Promise<T> {
  const attempt = (database: Database): Promise<T> =>
    patient ? work(database) : inTime(work(database));
  const database = await connect();
  try {
    return await attempt(database);
  } catch (error) {
    if (!['InvalidStateError', 'UnknownError'].includes(nameOf(error))) throw error;
    database.close();
    connection = undefined;
    return attempt(await connect());
  }
}

/**
 * Runs a transaction's requests and waits for it to commit. A failure undoes all of it, and is
 * reported by its real cause: on a full disk the requests themselves only say "aborted".
 */
export async function commit<T>(
  transaction: { done: Promise<void>; abort(): void; error: DOMException | null },
  requests: () => Promise<T>,
): Promise<T> {
  try {
    const [result] = await Promise.all([(async () => requests())(), transaction.done]);
    return result;
  } catch (error) {
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // It had ended already.
    }
    throw cause;
  }
}

const CAUSES: Record<string, string> = {
  QuotaExceededError: 'this device’s storage is full',
  VersionError: 'the saved games belong to a newer version of Shoot!',
  BlockedError: 'an older tab of Shoot! is holding the storage',
  TimeoutError: 'this device’s storage is not answering',
  InvalidStateError: 'the connection to this device’s storage was lost',
};

/** Why storage failed, in words that follow "because". */
export function causeOf(error: unknown): string {
  return CAUSES[nameOf(error)] ?? 'this browser will not open its storage';
}
