import { withMessages } from '$lib/language/loading';
import type { Play } from '$lib/runtime/definition';
import { childScreens, lateScreen, screensFor } from '$lib/runtime/screen-table';
import { lineUpScreens, loadForms } from '$lib/table/line-up/screens';
import { offerRow } from '$lib/table/offers/screens/late';
import { preloadShooting } from './machines/late';
import { hoopsMachine } from './machines/route-machine';
import type { HoopsMatch } from './rules/replay';
import { lineUpWords } from './screens/line-up-words';

const playing = (): Promise<typeof import('./screens/playing')> =>
  withMessages(import('./screens/playing'));
const ending = (): Promise<typeof import('./screens/ending')> =>
  withMessages(import('./screens/ending'));

const lineUp = lineUpScreens(lineUpWords);
const result = lateScreen(async () => (await ending()).result);

export const play: Play<HoopsMatch> = {
  game: 'hoops',
  machine: hoopsMachine,
  preloads: [() => Promise.all([playing(), preloadShooting()]), loadForms, ending],
  screens: screensFor<typeof hoopsMachine, 'opening' | 'home'>({
    lineUp: childScreens(() => lineUp),
    practising: childScreens(async () => (await playing()).practiceScreens),
    playing: childScreens(async () => (await playing()).matchScreens),
    askAgain: result,
    scoldAgain: result,
    offer: offerRow,
  }),
};
