import { MediaQuery } from 'svelte/reactivity';

const wideWindow = new MediaQuery('min-width: 900px');

/** Whether a screen has room for a second panel, as on a laptop or a projector. */
export function isWide(): boolean {
  return wideWindow.current;
}
