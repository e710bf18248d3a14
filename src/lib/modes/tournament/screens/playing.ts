import { matchScreens as fixtureScreens } from '$lib/games/rpssl/screens/playing';
import { childScreens, screen, screensFor } from '$lib/runtime/screen-table';
import { leavingScreens } from '$lib/table/leaving/screens';
import type { matchMachine } from '../machines/match-machine';
import Board from './Board.svelte';
import FixtureWon from './FixtureWon.svelte';
import { boardView, fixtureWonView } from './views';

type WithoutScreen = 'opening' | 'nextFixture' | 'abandoned' | 'finished';

export const matchScreens = screensFor<typeof matchMachine, WithoutScreen>({
  board: screen(Board, boardView),
  playing: childScreens(() => fixtureScreens),
  fixtureWon: screen(FixtureWon, fixtureWonView),
  leaving: childScreens(() => leavingScreens),
});
