import { childScreens, screen, screensFor } from '$lib/runtime/screen-table';
import HandOver from '$lib/table/HandOver.svelte';
import { leavingScreens } from '$lib/table/leaving/screens';
import type { matchMachine } from '../machines/match-machine';
import Pick from './Pick.svelte';
import Reveal from './Reveal.svelte';
import { chantView, handOverView, handsOpenView, pickView } from './views';

type WithoutScreen = 'resuming' | 'nextThrow' | 'asking' | 'thrown' | 'left' | 'finished';

export const matchScreens = screensFor<typeof matchMachine, WithoutScreen>({
  pick: screen(Pick, pickView),
  handOver: screen(HandOver, handOverView),
  chant: screen(Reveal, chantView),
  handsOpen: screen(Reveal, handsOpenView),
  leaving: childScreens(() => leavingScreens),
});
