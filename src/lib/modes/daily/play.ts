import { lateMatch } from '$lib/games/hoops/machines/late';
import { withMessages } from '$lib/language/loading';
import type { Play } from '$lib/runtime/definition';
import { childScreens, lateScreen, screensFor } from '$lib/runtime/screen-table';
import { lateSignIn } from '$lib/table/line-up/late';
import { offerRow } from '$lib/table/offers/screens/late';
import { dailyMachine } from './machines/route-machine';
import type { DailyMatch } from './rules/daily';

const playing = (): Promise<typeof import('./screens/playing')> =>
  withMessages(import('./screens/playing'));
const ending = (): Promise<typeof import('./screens/ending')> =>
  withMessages(import('./screens/ending'));

export const play: Play<DailyMatch> = {
  game: 'daily',
  machine: dailyMachine,
  preloads: [() => Promise.all([playing(), lateMatch.preload()]), ending, lateSignIn.preload],
  screens: screensFor<typeof dailyMachine, 'opening' | 'finding' | 'found' | 'home'>({
    playing: lateScreen(async () => (await playing()).turn),
    tryUsed: lateScreen(async () => (await ending()).tryUsed),
    dayResult: lateScreen(async () => (await ending()).result),
    choosingShooter: childScreens(async () => (await ending()).signInScreens),
    offer: offerRow,
  }),
};
