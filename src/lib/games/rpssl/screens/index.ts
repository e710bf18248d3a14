import { presenterFor, show, showChild, showLate, type Playable } from '$lib/ui/scene';
import { rpsslMachine } from '../machine';
import { rpsslRecord, TITLE } from '../record';
import Length from './Length.svelte';
import Menu from './Menu.svelte';

const playing = (): Promise<typeof import('./playing')> => import('./playing');
const ending = (): Promise<typeof import('./ending')> => import('./ending');
const signIn = showLate(async () => (await playing()).signIn);

export const rpssl: Playable = {
  route: rpsslRecord.route,
  title: TITLE,
  machine: rpsslMachine,
  late: { playing, ending },
  present: presenterFor<typeof rpsslMachine, 'opening' | 'signedIn' | 'home'>({
    menu: show(Menu, () => ({ title: TITLE })),
    length: show(Length, ({ againstComputer, opponent }) => ({
      opponent: againstComputer ? opponent : undefined,
    })),
    askName: signIn,
    scoldName: signIn,
    playing: showChild(async () => (await playing()).presentMatch),
    end: showLate(async () => (await ending()).end),
    tournament: showChild(async () => (await import('../tournament/screens')).presentTournament),
  }),
};
