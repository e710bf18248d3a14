import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import type { Definition } from '$lib/runtime/definition';
import { hoopsRecord } from './rules/record';
import type { HoopsMatch } from './rules/replay';
import { outlineOf } from './screens/outline';

export const hoops: Definition<HoopsMatch> = {
  record: hoopsRecord,
  title: () => t('hoops.title'),
  outlineOf,
  loadPlay: async () => (await withMessages(import('./play'))).play,
  loadHistory: async () => (await withMessages(import('./history'))).history,
};
