import { sure } from '$lib/core/result';
import { lateMatch } from '$lib/games/hoops/machines/late';
import { withMessages } from '$lib/language/loading';
import type { Play } from '$lib/runtime/definition';
import { childScreens, lateScreen, screensFor } from '$lib/runtime/screen-table';
import { offerRow } from '$lib/table/offers/screens/late';
import { challengeMachine, lateAccept } from './machines/route-machine';
import { seatHere, type ChallengeMatch } from './rules/challenge';

const later = (): Promise<typeof import('./screens/later')> =>
  withMessages(import('./screens/later'));
const playing = (): Promise<typeof import('$lib/games/hoops/screens/playing')> =>
  withMessages(import('$lib/games/hoops/screens/playing'));

export const play: Play<ChallengeMatch> = {
  game: 'challenge',
  machine: challengeMachine,
  preloads: [() => Promise.all([playing(), lateMatch.preload()]), later, lateAccept.preload],
  seatsHere: (match) => [sure(match.players[seatHere(match)])],
  screens: screensFor<typeof challengeMachine, 'opening' | 'home'>({
    paste: lateScreen(async () => (await later()).paste),
    accepting: childScreens(async () => (await later()).acceptScreens),
    playing: childScreens(async () => (await playing()).matchScreens),
    verdict: lateScreen(async () => (await later()).result),
    offer: offerRow,
  }),
};
