import { asset } from '$app/paths';
import { dev } from '$app/environment';
import { hasHeldWrites } from '$lib/storage/outbox.svelte';

/** Every tab with a match on screen holds this lock, shared. A closed tab lets go by itself. */
const LOCK = 'shoot-match-on-screen';
const LOOK_EVERY = 500;

let isReadyOffline = $state(false);
let isQuiet = $state(false);
let matchesHere = $state(0);
let activate: (() => void) | undefined;
let isOutdated = false;

export function readyOffline(): boolean {
  return isReadyOffline;
}

/** Updating reloads every tab, so it also waits for whatever is held only in memory. */
export function updateIsOffered(): boolean {
  return isQuiet && matchesHere === 0 && !hasHeldWrites();
}

async function noMatchAnywhere(): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return !held.some(({ name }) => name === LOCK);
}

export async function applyUpdate(): Promise<void> {
  isQuiet = await noMatchAnywhere();
  if (!isQuiet) return;
  if (isOutdated) location.reload();
  else activate?.();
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

export async function startWorker(): Promise<void> {
  if (dev || !('serviceWorker' in navigator)) return;
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox(asset('/sw.js'));
  let hasWorker = navigator.serviceWorker.controller !== null;
  let looking: ReturnType<typeof setInterval> | undefined;

  workbox.addEventListener('waiting', () => {
    activate = () => workbox.messageSkipWaiting();
    looking ??= setInterval(async () => (isQuiet = await noMatchAnywhere()), LOOK_EVERY);
  });
  workbox.addEventListener('controlling', () => {
    isOutdated = hasWorker;
    hasWorker = true;
    if (isOutdated && matchesHere === 0 && !hasHeldWrites()) location.reload();
  });
  void navigator.serviceWorker.ready.then(() => (isReadyOffline = true));

  // Both fail without a signal, and there is nothing to be done about that.
  await workbox.register().catch(() => undefined);
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || workbox.update().catch(() => undefined),
  );
}
