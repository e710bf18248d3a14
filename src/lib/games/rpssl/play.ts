import { withMessages } from '$lib/language/loading';
import type { Play } from '$lib/runtime/definition';
import {
  childScreens,
  lateScreen,
  screen,
  screensFor,
  type Screens,
} from '$lib/runtime/screen-table';
import { rpsslMachine } from './machines/route-machine';
import type { RpsslMatch } from './rules/replay';
import Menu from './screens/Menu.svelte';

const loadLength = (): Promise<typeof import('./screens/Length.svelte')> =>
  withMessages(import('./screens/Length.svelte'));
const loadSignIn = async (): Promise<Screens> =>
  (await withMessages(import('$lib/table/sign-in/screens'))).signInScreens;
const loadMatch = async (): Promise<Screens> =>
  (await withMessages(import('./screens/playing'))).matchScreens;
const loadEnding = (): Promise<typeof import('./screens/ending')> =>
  withMessages(import('./screens/ending'));

type WithoutScreen =
  'opening' | 'signedIn' | 'played' | 'recalling' | 'tournament' | 'allThrow' | 'mindDuel' | 'home';

export const play: Play<RpsslMatch> = {
  game: 'rpssl',
  machine: rpsslMachine,
  preloads: [loadMatch, loadLength, loadSignIn, loadEnding],
  screens: screensFor<typeof rpsslMachine, WithoutScreen>({
    menu: screen(Menu, () => undefined),
    length: lateScreen(async () =>
      screen((await loadLength()).default, ({ againstComputer, opponent }) => ({
        opponent: againstComputer ? opponent : undefined,
      })),
    ),
    signIn: childScreens(loadSignIn),
    playing: childScreens(loadMatch),
    end: lateScreen(async () => (await loadEnding()).end),
  }),
};
