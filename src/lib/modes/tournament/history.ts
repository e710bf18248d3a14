import type { HistoryViews } from '$lib/runtime/definition';
import { csvOf } from './rules/csv';
import type { Tournament } from './rules/replay';
import Detail from './screens/Detail.svelte';
import { reportOf } from './screens/report';

/** A tournament brings no discipline: its fixtures count in the throwing game's. */
export const history: HistoryViews<Tournament> = { Detail, reportOf, csvOf, disciplines: [] };
