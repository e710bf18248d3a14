import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import type { Definition } from '$lib/runtime/definition';
import { outlineOf } from './screens/outline';
import { allThrowRecord } from './rules/record';
import type { AllThrowMatch } from './rules/replay';

export const allThrow: Definition<AllThrowMatch> = {
  record: allThrowRecord,
  title: () => t('rpssl.title'),
  outlineOf,
  loadPlay: async () => (await withMessages(import('./play'))).play,
  loadHistory: async () => (await withMessages(import('./history'))).history,
};
