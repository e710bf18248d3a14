import { withMessages } from '$lib/language/loading';
import type { Play } from '$lib/runtime/definition';
import { childScreens, lateScreen, screensFor } from '$lib/runtime/screen-table';
import { lineUpScreens, loadForms } from '$lib/table/line-up/screens';
import { offerRow } from '$lib/table/offers/screens/late';
import { tournamentMachine } from './machines/route-machine';
import type { Tournament } from './rules/replay';
import { lineUpWords } from './screens/line-up-words';

const playing = (): Promise<typeof import('./screens/playing')> =>
  withMessages(import('./screens/playing'));
const ending = (): Promise<typeof import('./screens/ending')> =>
  withMessages(import('./screens/ending'));

export const play: Play<Tournament> = {
  game: 'tournament',
  machine: tournamentMachine,
  preloads: [playing, loadForms, ending],
  screens: screensFor<typeof tournamentMachine, 'opening' | 'mainMenu' | 'home'>({
    lineUp: childScreens(() => lineUpScreens(lineUpWords)),
    playing: childScreens(async () => (await playing()).matchScreens),
    champion: lateScreen(async () => (await ending()).champion),
    offer: offerRow,
  }),
};
