import type { HistoryViews } from '$lib/runtime/definition';
import { csvOf } from './rules/csv';
import type { Settlement } from './rules/replay';
import Detail from './screens/Detail.svelte';
import { reportOf } from './screens/report';

export const history: HistoryViews<Settlement> = { Detail, reportOf, csvOf, disciplines: [] };
