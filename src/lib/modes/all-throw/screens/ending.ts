import { sure } from '$lib/core/result';
import { screen } from '$lib/runtime/screen-table';
import { offersFor } from '$lib/table/offers/offers';
import type { RouteContext } from '../machines/route-machine';
import { allThrowRecord } from '../rules/record';
import End from './End.svelte';
import { reportOf } from './report';

export const end = screen(End, ({ match, services }: RouteContext) => ({
  match: sure(match),
  report: reportOf(sure(match)),
  offers: offersFor(sure(match), allThrowRecord, services.profiles()),
}));
