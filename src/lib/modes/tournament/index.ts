import { t } from '$lib/language';
import type { Definition } from '$lib/runtime/definition';
import { outlineOf } from './screens/outline';
import { tournamentRecord } from './rules/record';
import type { Tournament } from './rules/replay';

export const tournament: Definition<Tournament> = {
  record: tournamentRecord,
  title: () => t('rpssl.title'),
  outlineOf,
  loadPlay: async () => (await import('./play')).play,
  loadHistory: async () => (await import('./history')).history,
};
