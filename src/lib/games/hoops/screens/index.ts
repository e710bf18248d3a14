import { withMessages } from '$lib/language/loading';
import { childScreens, lateScreen, screensFor } from '$lib/runtime/screen-table';
import { lineUpScreens, loadForms } from '$lib/table/line-up/screens';

import { offerRow } from '$lib/table/offers/screens/late';
import { preloadShooting } from '../machines/late';
import type { hoopsMachine } from '../machines/route-machine';
import { lineUpWords } from './line-up-words';

const playing = (): Promise<typeof import('./playing')> => withMessages(import('./playing'));
const ending = (): Promise<typeof import('./ending')> => withMessages(import('./ending'));

const lineUp = lineUpScreens(lineUpWords);
const result = lateScreen(async () => (await ending()).result);

export const preloads = [() => Promise.all([playing(), preloadShooting()]), loadForms, ending];

export const routeScreens = screensFor<typeof hoopsMachine, 'opening' | 'home'>({
  lineUp: childScreens(() => lineUp),
  practising: childScreens(async () => (await playing()).practiceScreens),
  playing: childScreens(async () => (await playing()).matchScreens),
  askAgain: result,
  scoldAgain: result,
  offer: offerRow,
});
