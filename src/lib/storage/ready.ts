import { resumeWrites, storageTrouble } from './access.svelte';
import { onChange } from './changes';
import { reloadProfiles } from './profiles.svelte';
import { tidyStorage } from './upkeep';

let hasStarted = false;
let loading: Promise<void> | undefined;

function loadProfiles(): Promise<void> {
  return (loading ??= reloadProfiles().finally(() => (loading = undefined)));
}

/**
 * Resolves once the saved players are known. They are read afresh for each page, since a browser
 * can clear the database without a word. The first call also starts storage's background work.
 */
export function storageReady(): Promise<void> {
  if (hasStarted) return storageTrouble() ? Promise.resolve() : loadProfiles();
  hasStarted = true;
  void resumeWrites();
  onChange(({ matchId }) => matchId ?? ((loading = undefined), loadProfiles()));
  void loadProfiles().then(() => tidyStorage());
  return loadProfiles();
}
