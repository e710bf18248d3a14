// The statecharts of a night's events. Each is fetched when an event first needs it.
import { lateMatch as lateHoops } from '$lib/games/hoops/machines/late';
import { lateActor } from '$lib/runtime/late-actor';

export const lateDuel = lateActor(
  async () => (await import('$lib/games/rpssl/machines/match-machine')).matchMachine,
);

export const lateAllThrow = lateActor(
  async () => (await import('$lib/modes/all-throw/machines/match-machine')).matchMachine,
);

export async function preloadEvents(): Promise<void> {
  await Promise.all([lateHoops.preload(), lateDuel.preload(), lateAllThrow.preload()]);
}
