import { withMessages } from '$lib/language/loading';
import type { Play } from '$lib/runtime/definition';
import { childScreens, lateScreen, screen, screensFor } from '$lib/runtime/screen-table';
import { lateMatch, settleMachine } from './machines/route-machine';
import type { Settlement } from './rules/replay';
import FirstPick from './screens/FirstPick.svelte';

const later = (): Promise<typeof import('./screens/later')> =>
  withMessages(import('./screens/later'));

export const play: Play<Settlement> = {
  game: 'settle',
  machine: settleMachine,
  preloads: [later, lateMatch.preload],
  screens: screensFor<typeof settleMachine, 'opening' | 'home'>({
    firstPick: screen(FirstPick, ({ terms }) => terms),
    stake: lateScreen(async () => (await later()).stake),
    playing: childScreens(async () => (await later()).matchScreens),
    answer: lateScreen(async () => (await later()).answer),
  }),
};
