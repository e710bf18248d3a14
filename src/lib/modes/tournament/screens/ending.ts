import { sure } from '$lib/core/result';
import { screen } from '$lib/runtime/screen-table';
import { offersFor } from '$lib/table/offers/offers';
import type { RouteContext } from '../machines/route-machine';
import { tournamentRecord } from '../rules/record';
import Champion from './Champion.svelte';
import { reportOf } from './report';

export const champion = screen(Champion, ({ match, services }: RouteContext) => ({
  tournament: sure(match),
  report: reportOf(sure(match)),
  offers: offersFor(sure(match), tournamentRecord, services.profiles()),
}));
