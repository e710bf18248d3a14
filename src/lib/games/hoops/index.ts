import { t } from '$lib/language';
import type { Definition } from '$lib/runtime/definition';
import { hoopsRecord } from './rules/record';
import type { HoopsMatch } from './rules/replay';
import { outlineOf } from './screens/outline';

export const hoops: Definition<HoopsMatch> = {
  record: hoopsRecord,
  title: () => t('hoops.title'),
  outlineOf,
  loadPlay: async () => (await import('./play')).play,
  loadHistory: async () => (await import('./history')).history,
};
