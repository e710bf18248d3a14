import { t } from '$lib/language';
import type { HistoryViews } from '$lib/runtime/definition';
import { csvOf } from './rules/csv';
import type { Night } from './rules/night';
import { DISCIPLINE } from './rules/record';
import Cups from './screens/Cups.svelte';
import Detail from './screens/Detail.svelte';
import { reportOf } from './screens/report';

export const history: HistoryViews<Night> = {
  Detail,
  reportOf,
  csvOf,
  disciplines: [{ id: DISCIPLINE, title: () => t('night.title'), awardsCups: true, Charts: Cups }],
};
