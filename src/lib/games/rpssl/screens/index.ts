import {
  screensFor,
  screen,
  childScreens,
  lateScreen,
  type Playable,
} from '$lib/runtime/screen-table';
import { rpsslMachine } from '../machines/route-machine';
import { rpsslRecord, TITLE } from '../rules/record';
import Length from './Length.svelte';
import Menu from './Menu.svelte';

const playing = (): Promise<typeof import('./playing')> => import('./playing');
const ending = (): Promise<typeof import('./ending')> => import('./ending');
const signIn = lateScreen(async () => (await playing()).signIn);

export const rpssl: Playable = {
  route: rpsslRecord.route,
  title: TITLE,
  machine: rpsslMachine,
  late: { playing, ending },
  present: screensFor<typeof rpsslMachine, 'opening' | 'signedIn' | 'home'>({
    menu: screen(Menu, () => ({ title: TITLE })),
    length: screen(Length, ({ againstComputer, opponent }) => ({
      opponent: againstComputer ? opponent : undefined,
    })),
    askName: signIn,
    scoldName: signIn,
    playing: childScreens(async () => (await playing()).presentMatch),
    end: lateScreen(async () => (await ending()).end),
    tournament: childScreens(
      async () => (await import('$lib/modes/tournament/screens')).presentTournament,
    ),
  }),
};
