import { childScreens, screen, screensFor } from '$lib/runtime/screen-table';
import { leavingScreens } from '$lib/table/leaving/screens';
import type { matchMachine } from '../machines/match-machine';
import type { MeterState } from '../machines/meter';
import type { practiceMachine } from '../machines/practice-machine';
import type { realCourtMachine } from '../machines/real-court-machine';
import CourtScorecard from './CourtScorecard.svelte';
import MoneyRack from './MoneyRack.svelte';
import Practice from './Practice.svelte';
import { courtScorecardView, courtView } from './real-court-views';
import RealCourt from './RealCourt.svelte';
import Scorecard from './Scorecard.svelte';
import Shooting from './Shooting.svelte';
import { practiceView, rackView, scorecardView, shootingView } from './views';

type WithoutScreen =
  | 'resuming'
  | 'nextTurn'
  | 'asking'
  | 'answered'
  | 'steppingUp'
  | 'released'
  | 'warmUpReleased'
  | 'emptyingRacks'
  | 'turnSeen'
  | 'ended';

/** These run beside the state that names the step. The shooting view reads their tags. */
type Alongside = MeterState | 'inFlight' | 'lastLook' | 'rush' | 'quickLook';

const realCourtScreens = screensFor<typeof realCourtMachine, 'ended'>({
  clockStopped: screen(RealCourt, courtView),
  clockRunning: screen(RealCourt, courtView),
  afterBuzzer: screen(RealCourt, courtView),
  courtScorecard: screen(CourtScorecard, courtScorecardView),
});

/** The screens of one match, for this game's route and for any mode that hosts one. */
export const matchScreens = screensFor<typeof matchMachine, WithoutScreen | Alongside>({
  askRack: screen(MoneyRack, rackView),
  scoldRack: screen(MoneyRack, rackView),
  ready: screen(Shooting, shootingView),
  warmUp: screen(Shooting, shootingView),
  onTheClock: screen(Shooting, shootingView),
  paused: screen(Shooting, shootingView),
  countdown: screen(Shooting, shootingView),
  landing: screen(Shooting, shootingView),
  scorecard: screen(Scorecard, scorecardView),
  realCourt: childScreens(() => realCourtScreens),
  leaving: childScreens(() => leavingScreens),
});

export const practiceScreens = screensFor<typeof practiceMachine, 'ended' | MeterState>({
  practice: screen(Practice, practiceView),
});
