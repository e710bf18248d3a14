import { t } from '$lib/language';
import type { HistoryViews } from '$lib/runtime/definition';
import { csvOf } from './rules/csv';
import { DISCIPLINE } from './rules/record';
import type { AllThrowMatch } from './rules/replay';
import Detail from './screens/Detail.svelte';
import { reportOf } from './screens/report';

export const history: HistoryViews<AllThrowMatch> = {
  Detail,
  reportOf,
  csvOf,
  disciplines: [{ id: DISCIPLINE, title: () => t('allThrow.title') }],
};
