import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import type { Definition } from '$lib/runtime/definition';
import type { Night } from './rules/night';
import { nightRecord } from './rules/record';
import { newsOf } from './screens/news';
import { outlineOf } from './screens/outline';

export const night: Definition<Night> = {
  record: nightRecord,
  title: () => t('night.title'),
  outlineOf,
  newsOf,
  loadPlay: async () => (await withMessages(import('./play'))).play,
  loadHistory: async () => (await withMessages(import('./history'))).history,
};
