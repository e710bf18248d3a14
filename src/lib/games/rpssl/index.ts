import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import type { Definition } from '$lib/runtime/definition';
import { DISCIPLINE, rpsslRecord } from './rules/record';
import type { RpsslMatch } from './rules/replay';
import { outlineOf } from './screens/outline';

export const rpssl: Definition<RpsslMatch> = {
  record: rpsslRecord,
  learnsFrom: DISCIPLINE,
  title: () => t('rpssl.title'),
  outlineOf,
  loadPlay: async () => (await withMessages(import('./play'))).play,
  loadHistory: async () => (await withMessages(import('./history'))).history,
};
