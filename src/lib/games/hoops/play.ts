import type { Play } from '$lib/runtime/definition';
import { hoopsMachine } from './machines/route-machine';
import type { HoopsMatch } from './rules/replay';
import { preloads, routeScreens } from './screens';

export const play: Play<HoopsMatch> = {
  game: 'hoops',
  machine: hoopsMachine,
  screens: routeScreens,
  preloads,
};
