// The statecharts of the forms that a line-up opens. Its first screen waits for none of them.
import { lateActor } from '$lib/runtime/late-actor';

export const lateSignIn = lateActor(
  async () => (await import('../sign-in/sign-in-machine')).signInMachine,
);

export const lateNameList = lateActor(
  async () => (await import('../name-list/name-list-machine')).nameListMachine,
);

export const lateGroups = lateActor(
  async () => (await import('../groups/groups-machine')).groupsMachine,
);

export async function preloadForms(): Promise<void> {
  await Promise.all([lateSignIn.preload(), lateNameList.preload(), lateGroups.preload()]);
}
