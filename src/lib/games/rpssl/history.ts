import { t } from '$lib/language';
import type { HistoryViews } from '$lib/runtime/definition';
import { csvOf } from './rules/csv';
import { DISCIPLINE } from './rules/record';
import type { RpsslMatch } from './rules/replay';
import Charts from './screens/Charts.svelte';
import { reportOf } from './screens/report';
import Rounds from './screens/Rounds.svelte';

export const history: HistoryViews<RpsslMatch> = {
  Detail: Rounds,
  reportOf,
  csvOf,
  disciplines: [{ id: DISCIPLINE, title: () => t('rpssl.title'), Charts }],
};
