import { sure } from '$lib/core/result';
import { screen } from '$lib/runtime/screen-table';
import type { RouteContext } from '../machines/route-machine';
import Champion from './Champion.svelte';
import { reportOf } from './report';

export const champion = screen(Champion, ({ match }: RouteContext) => ({
  tournament: sure(match),
  report: reportOf(sure(match)),
}));
