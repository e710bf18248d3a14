import { sure } from '$lib/core/result';
import { screen } from '$lib/runtime/screen-table';
import { offersFor } from '$lib/table/offers/offers';
import type { RouteContext } from '../machines/route-machine';
import { nightRecord } from '../rules/record';
import Cup from './Cup.svelte';
import { outcomeOf } from './cup-view';
import { reportOf } from './report';

export const cup = screen(Cup, ({ match, services }: RouteContext) => ({
  outcome: outcomeOf(sure(match)),
  report: reportOf(sure(match)),
  offers: offersFor(sure(match), nightRecord, services.profiles()),
}));
