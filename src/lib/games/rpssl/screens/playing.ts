import { childScreens, screen, screensFor } from '$lib/runtime/screen-table';
import HandOver from '$lib/table/HandOver.svelte';
import { leavingScreens } from '$lib/table/leaving/screens';
import type { matchMachine } from '../machines/match-machine';
import Pick from './Pick.svelte';
import Reveal from './Reveal.svelte';
import { chantView, clashView, drawView, pickView, roundWonView, turnView } from './views';

type WithoutScreen =
  | 'opening'
  | 'recalling'
  | 'resuming'
  | 'nextThrow'
  | 'asking'
  | 'thrown'
  | 'judging'
  | 'left'
  | 'finished';

export const matchScreens = screensFor<typeof matchMachine, WithoutScreen>({
  pick: screen(Pick, pickView),
  handOver: screen(HandOver, turnView),
  chant: screen(Reveal, chantView),
  clash: screen(Reveal, clashView),
  draw: screen(Reveal, drawView),
  roundWon: screen(Reveal, roundWonView),
  leaving: childScreens(() => leavingScreens),
});
