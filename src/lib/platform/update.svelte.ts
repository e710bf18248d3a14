import type { Workbox } from 'workbox-window';
import { asset } from '$app/paths';
import { dev } from '$app/environment';

/** Every tab with a match under way holds this lock, shared. A closed tab lets go by itself. */
const LOCK = 'shoot-match-on-screen';
const LOOK_EVERY = 500;

let isReadyOffline = $state(false);
let isQuiet = $state(false);
let matchesHere = $state(0);
let worker: Workbox | undefined;
let isOutdated = false;
let hasWritesAtRisk = (): boolean => false;

export function readyOffline(): boolean {
  return isReadyOffline;
}

/** Updating reloads every tab, so it also waits for whatever is held only in memory. */
export function updateIsOffered(): boolean {
  return isQuiet && matchesHere === 0 && !hasWritesAtRisk();
}

async function noMatchAnywhere(): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return !held.some(({ name }) => name === LOCK);
}

export async function applyUpdate(): Promise<void> {
  isQuiet = await noMatchAnywhere();
  if (!isQuiet) return;
  if (isOutdated) location.reload();
  else worker?.messageSkipWaiting();
}

/** Holds updates back until the function that it returns is called. */
export function holdUpdates(): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  void navigator.locks?.request(LOCK, { mode: 'shared' }, () => released);
  matchesHere++;
  return () => {
    matchesHere--;
    release();
  };
}

/** Registers the service worker. No update reloads the page while `wouldLoseWrites` says yes. */
export async function startWorker(wouldLoseWrites: () => boolean): Promise<void> {
  hasWritesAtRisk = wouldLoseWrites;
  if (dev || !('serviceWorker' in navigator)) return;
  // No screen waits for this.
  const { Workbox } = await import('workbox-window');
  // The very first worker also waits and takes control, and is no update.
  let hasWorker = navigator.serviceWorker.controller !== null;
  let looking: ReturnType<typeof setInterval> | undefined;

  worker = new Workbox(asset('/sw.js'));
  worker.addEventListener('waiting', () => {
    if (hasWorker)
      looking ??= setInterval(async () => (isQuiet = await noMatchAnywhere()), LOOK_EVERY);
  });
  worker.addEventListener('controlling', () => {
    isOutdated = hasWorker;
    hasWorker = true;
    if (isOutdated && matchesHere === 0 && !hasWritesAtRisk()) location.reload();
  });
  void navigator.serviceWorker.ready.then(() => (isReadyOffline = true));

  // These fail without a signal, and there is nothing to be done about that.
  worker.register().catch(() => undefined);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) worker?.update().catch(() => undefined);
  });
}
