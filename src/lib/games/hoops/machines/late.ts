// The statecharts that shoot. They bring the physics, which no line-up needs.
import { lateActor } from '$lib/runtime/late-actor';

export const lateMatch = lateActor(async () => (await import('./match-machine')).matchMachine);

export const latePractice = lateActor(
  async () => (await import('./practice-machine')).practiceMachine,
);

export async function preloadShooting(): Promise<void> {
  await Promise.all([lateMatch.preload(), latePractice.preload()]);
}
