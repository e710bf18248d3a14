import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import type { Definition } from '$lib/runtime/definition';
import { outlineOf } from './screens/outline';
import { tournamentRecord } from './rules/record';
import type { Tournament } from './rules/replay';

export const tournament: Definition<Tournament> = {
  record: tournamentRecord,
  title: () => t('rpssl.title'),
  outlineOf,
  loadPlay: async () => (await withMessages(import('./play'))).play,
  loadHistory: async () => (await withMessages(import('./history'))).history,
};
