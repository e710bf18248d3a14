import { t } from '$lib/language';
import type { HistoryViews } from '$lib/runtime/definition';
import { csvOf } from './rules/csv';
import { STYLES, type HoopsMatch } from './rules/replay';
import Charts from './screens/Charts.svelte';
import Ranking from './screens/Ranking.svelte';
import { reportOf } from './screens/report';

export const history: HistoryViews<HoopsMatch> = {
  Detail: Ranking,
  reportOf,
  csvOf,
  disciplines: STYLES.map((id) => ({ id, title: () => t(`hoops.${id}Discipline`), Charts })),
};
