import type { HistoryViews } from '$lib/runtime/definition';
import { csvOf } from './rules/csv';
import { COURSE_IDS } from './rules/course';
import { disciplineOf } from './rules/discipline';
import type { HoopsMatch } from './rules/replay';
import { STYLES } from './rules/settings';
import Charts from './screens/Charts.svelte';
import { disciplineName } from './screens/format-names';
import Ranking from './screens/Ranking.svelte';
import { reportOf } from './screens/report';

export const history: HistoryViews<HoopsMatch> = {
  Detail: Ranking,
  reportOf,
  csvOf,
  disciplines: STYLES.flatMap((style) =>
    COURSE_IDS.toReversed().map((course) => ({
      id: disciplineOf({ style, course }),
      title: () => disciplineName({ style, course }),
      Charts,
    })),
  ),
};
