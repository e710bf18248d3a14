import { MIND_DUEL_DISCIPLINE } from '$lib/games/rpssl/rules/record';
import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import type { Definition } from '$lib/runtime/definition';
import { mindDuelRecord } from './rules/record';
import type { MindDuel } from './rules/replay';
import { outlineOf } from './screens/outline';

export const mindDuel: Definition<MindDuel> = {
  record: mindDuelRecord,
  learnsFrom: MIND_DUEL_DISCIPLINE,
  title: () => t('rpssl.title'),
  outlineOf,
  loadPlay: async () => (await withMessages(import('./play'))).play,
  loadHistory: async () => (await withMessages(import('./history'))).history,
};
