import { withMessages } from '$lib/language/loading';
import type { Play } from '$lib/runtime/definition';
import { childScreens, lateScreen, screensFor } from '$lib/runtime/screen-table';
import { lineUpScreens, loadForms } from '$lib/table/line-up/screens';
import { offerRow } from '$lib/table/offers/screens/late';
import { lateMatch, nightMachine } from './machines/route-machine';
import type { Night } from './rules/night';
import { lineUpWords } from './screens/line-up-words';

const playing = (): Promise<typeof import('./screens/playing')> =>
  withMessages(import('./screens/playing'));
const ending = (): Promise<typeof import('./screens/ending')> =>
  withMessages(import('./screens/ending'));

const events = async (): Promise<void> =>
  (await withMessages(import('./machines/late-events'))).preloadEvents();

export const play: Play<Night> = {
  game: 'night',
  machine: nightMachine,
  preloads: [playing, lateMatch.preload, loadForms, events, ending],
  screens: screensFor<typeof nightMachine, 'opening' | 'home'>({
    lineUp: childScreens(() => lineUpScreens(lineUpWords)),
    playing: childScreens(async () => (await playing()).matchScreens),
    cup: lateScreen(async () => (await ending()).cup),
    offer: offerRow,
  }),
};
