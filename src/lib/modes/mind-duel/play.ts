import type { Play } from '$lib/runtime/definition';
import { childScreens, screen, screensFor } from '$lib/runtime/screen-table';
import { leavingScreens } from '$lib/table/leaving/screens';
import type { matchMachine } from './machines/match-machine';
import { mindDuelMachine } from './machines/route-machine';
import type { MindDuel } from './rules/replay';
import End from './screens/End.svelte';
import Throw from './screens/Throw.svelte';
import { endView, throwView } from './screens/views';

type WithoutScreen = 'opening' | 'recalling' | 'guessing' | 'left' | 'finished';

const matchScreens = screensFor<typeof matchMachine, WithoutScreen>({
  quickThrow: screen(Throw, throwView),
  lastThrow: screen(Throw, throwView),
  leaving: childScreens(() => leavingScreens),
});

export const play: Play<MindDuel> = {
  game: 'mindDuel',
  machine: mindDuelMachine,
  preloads: [],
  screens: screensFor<typeof mindDuelMachine, 'opening' | 'mainMenu' | 'home'>({
    playing: childScreens(() => matchScreens),
    reading: screen(End, endView),
  }),
};
