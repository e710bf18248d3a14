import type { Match } from '$lib/core/match';
import { sure } from '$lib/core/result';
import { isSamePerson, tryBy, type Try } from '$lib/core/try';
import type { Transaction } from './connection';
import { recordFor } from './games';
import { readableProfiles } from './store-profile';

/** The try that a match has used, if any. */
export function tryIn(match: Match): Try | undefined {
  const used = recordFor(match).tryOf?.(match);
  return used && tryBy(sure(match.players[used.seat]), used.day, match.id);
}

/** Marks a try as used, unless its player has used that day's in another match. Says whether it did. */
export async function claimTry(transaction: Transaction, claim: Try): Promise<boolean> {
  const tries = transaction.objectStore('tries');
  const [used, profiles] = await Promise.all([
    tries.index('day').getAll(claim.day),
    transaction.objectStore('profiles').getAll().then(readableProfiles),
  ]);
  if (used.some((other) => other.id !== claim.id && isSamePerson(other, claim, profiles)))
    return false;
  await tries.put(claim);
  return true;
}
