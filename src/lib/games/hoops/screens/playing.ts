import ConfirmAbandon from '$lib/ui/ConfirmAbandon.svelte';
import ConfirmWithdraw from '$lib/ui/ConfirmWithdraw.svelte';
import { presenterFor, show } from '$lib/ui/scene';
import type { HoopsContext } from '../machine';
import type { matchMachine } from '../match-machine';
import MoneyRack from './MoneyRack.svelte';
import Practice from './Practice.svelte';
import Scorecard from './Scorecard.svelte';
import Shooting from './Shooting.svelte';
import { rackView, scorecardView, shootingView, withdrawView } from './views';

type Passing =
  | 'resuming'
  | 'nextTurn'
  | 'asking'
  | 'answered'
  | 'steppingUp'
  | 'released'
  | 'emptyingRacks'
  | 'abandoned'
  | 'ended';

export const presentMatch = presenterFor<typeof matchMachine, Passing>({
  askRack: show(MoneyRack, rackView),
  scoldRack: show(MoneyRack, rackView),
  ready: show(Shooting, shootingView),
  onTheClock: show(Shooting, shootingView),
  paused: show(Shooting, shootingView),
  countdown: show(Shooting, shootingView),
  landing: show(Shooting, shootingView),
  scorecard: show(Scorecard, scorecardView),
  confirmWithdraw: show(ConfirmWithdraw, withdrawView),
  confirmAbandon: show(ConfirmAbandon, () => ({ what: 'match' })),
});

export const practice = show(Practice, (context: HoopsContext) => context.practice);
