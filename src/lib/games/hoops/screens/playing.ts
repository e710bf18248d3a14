import ConfirmAbandon from '$lib/table/leaving/screens/ConfirmAbandon.svelte';
import ConfirmWithdraw from '$lib/table/leaving/screens/ConfirmWithdraw.svelte';
import { screensFor, screen } from '$lib/runtime/screen-table';
import type { HoopsContext } from '../machines/route-machine';
import type { matchMachine } from '../machines/match-machine';
import MoneyRack from './MoneyRack.svelte';
import Practice from './Practice.svelte';
import Scorecard from './Scorecard.svelte';
import Shooting from './Shooting.svelte';
import { rackView, scorecardView, shootingView, withdrawView } from './views';

type WithoutScreen =
  | 'resuming'
  | 'nextTurn'
  | 'asking'
  | 'answered'
  | 'steppingUp'
  | 'released'
  | 'emptyingRacks'
  | 'abandoned'
  | 'ended';

export const presentMatch = screensFor<typeof matchMachine, WithoutScreen>({
  askRack: screen(MoneyRack, rackView),
  scoldRack: screen(MoneyRack, rackView),
  ready: screen(Shooting, shootingView),
  onTheClock: screen(Shooting, shootingView),
  paused: screen(Shooting, shootingView),
  countdown: screen(Shooting, shootingView),
  landing: screen(Shooting, shootingView),
  scorecard: screen(Scorecard, scorecardView),
  confirmWithdraw: screen(ConfirmWithdraw, withdrawView),
  confirmAbandon: screen(ConfirmAbandon, () => ({ what: 'match' })),
});

export const practice = screen(Practice, (context: HoopsContext) => context.practice);
