import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import type { Definition } from '$lib/runtime/definition';
import { settleRecord } from './rules/record';
import type { Settlement } from './rules/replay';
import { outlineOf } from './screens/outline';

export const settle: Definition<Settlement> = {
  record: settleRecord,
  title: () => t('settle.title'),
  outlineOf,
  loadPlay: async () => (await withMessages(import('./play'))).play,
  loadHistory: async () => (await withMessages(import('./history'))).history,
};
