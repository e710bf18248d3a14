// Every screen that is not on the court.
import { sure } from '$lib/core/result';
import { screen } from '$lib/runtime/screen-table';
import { offersFor } from '$lib/table/offers/offers';
import type { DailyContext } from '../machines/route-machine';
import { turnMatchOf } from '../rules/daily';
import { dailyRecord } from '../rules/record';
import type { ResultView } from './result-view';
import Result from './Result.svelte';
import TryUsed from './TryUsed.svelte';

export { signInScreens } from '$lib/table/sign-in/screens';

function resultView({ services, day, shooter, ...context }: DailyContext): ResultView {
  const match = sure(context.match);
  const profiles = services.profiles();
  return {
    turn: turnMatchOf(match),
    day,
    isPractice: Boolean(match.settings.isPractice),
    ownBouts: services.dailiesOf(shooter),
    dayBouts: services.dailiesOn(day),
    profiles,
    offers: offersFor(match, dailyRecord, profiles),
  };
}

export const result = screen(Result, resultView);

export const tryUsed = screen(TryUsed, ({ shooter, day, usedIn }: DailyContext) => ({
  shooter,
  day,
  usedIn,
}));
