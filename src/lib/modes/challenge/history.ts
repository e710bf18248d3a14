import { csvOf } from '$lib/games/hoops/rules/csv';
import { reportOf } from '$lib/games/hoops/screens/report';
import type { HistoryViews } from '$lib/runtime/definition';
import { turnMatchOf, type ChallengeMatch } from './rules/challenge';
import Detail from './screens/Detail.svelte';
import { onwardFrom } from './screens/onward';

export const history: HistoryViews<ChallengeMatch> = {
  Detail,
  reportOf: (match) => reportOf(turnMatchOf(match)),
  // Spreadsheets depend on this name, so it is the same in every language.
  csvOf: (match) => ({ ...csvOf(turnMatchOf(match)), game: 'Challenge' }),
  onwardFrom,
  disciplines: [],
};
