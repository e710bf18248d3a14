import { asset } from '$app/paths';
import { dev } from '$app/environment';
import { hasWritesAtRisk } from '$lib/storage/access.svelte';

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

function watchRegistration(registration: ServiceWorkerRegistration): void {
  let looking: ReturnType<typeof setInterval> | undefined;
  const offerWaiting = (): void => {
    // The very first worker waits too, for a moment, and is no update.
    if (!registration.waiting || !registration.active) return;
    activate = () => registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
    looking ??= setInterval(async () => (isQuiet = await noMatchAnywhere()), LOOK_EVERY);
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', offerWaiting);

  offerWaiting();
  follow();
  registration.addEventListener('updatefound', follow);
  document.addEventListener('visibilitychange', () => {
    // This fails without a signal, and there is nothing to be done about that.
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

export function startWorker(): void {
  if (dev || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  let hasWorker = workers.controller !== null;

  workers.addEventListener('controllerchange', () => {
    isOutdated = hasWorker;
    hasWorker = true;
    if (isOutdated && matchesHere === 0 && !hasWritesAtRisk()) location.reload();
  });
  void workers.ready.then(() => (isReadyOffline = true));
  workers
    .register(asset('/sw.js'))
    .then(watchRegistration)
    .catch(() => undefined);
}
