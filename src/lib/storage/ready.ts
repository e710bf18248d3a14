import { resumeWrites, storageTrouble } from './access.svelte';
import { onChange } from './changes';
import { gamesKnown } from './games';
import { reloadGroups } from './groups.svelte';
import { reloadProfiles } from './profiles.svelte';
import { hasHeldWrites } from './shelf';

/** Milliseconds, in which a resumed match can come up. */
const TIDY_AFTER = 1000;

let hasStarted = false;
let loading: Promise<unknown> | undefined;

function loadPeople(): Promise<unknown> {
  return (loading ??= Promise.all([reloadProfiles(), reloadGroups()]).finally(
    () => (loading = undefined),
  ));
}

/** No first screen waits for this. If it cannot be fetched, the work is simply due again. */
async function tidyLater(): Promise<void> {
  // eslint-disable-next-line no-restricted-syntax -- storage has no words
  const upkeep = await import('./upkeep').catch(() => undefined);
  await upkeep?.tidyStorage();
}

/**
 * Resolves once the saved players and groups are known. They are read afresh for each page, since a browser
 * can clear the database without a word. The first call also starts storage's background work.
 */
export async function storageReady(): Promise<unknown> {
  if (hasHeldWrites()) await gamesKnown();
  if (hasStarted) return storageTrouble() ? Promise.resolve() : loadPeople();
  hasStarted = true;
  void resumeWrites();
  onChange(({ matchId }) => matchId ?? ((loading = undefined), loadPeople()));
  void loadPeople().then(() => setTimeout(tidyLater, TIDY_AFTER));
  return loadPeople();
}
