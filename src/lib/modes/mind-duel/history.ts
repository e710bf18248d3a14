import { MIND_DUEL_DISCIPLINE } from '$lib/games/rpssl/rules/record';
import { t } from '$lib/language';
import type { HistoryViews } from '$lib/runtime/definition';
import { csvOf } from './rules/csv';
import type { MindDuel } from './rules/replay';
import Charts from './screens/Charts.svelte';
import Detail from './screens/Detail.svelte';
import { reportOf } from './screens/report';

export const history: HistoryViews<MindDuel> = {
  Detail,
  reportOf,
  csvOf,
  disciplines: [{ id: MIND_DUEL_DISCIPLINE, title: () => t('mindDuel.title'), Charts }],
};
