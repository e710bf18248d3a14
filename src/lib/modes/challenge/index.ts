import { outlineOf } from '$lib/games/hoops/screens/outline';
import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import type { Definition } from '$lib/runtime/definition';
import { turnMatchOf, type ChallengeMatch } from './rules/challenge';
import { challengeRecord } from './rules/record';

export const challenge: Definition<ChallengeMatch> = {
  record: challengeRecord,
  title: () => t('challenge.title'),
  outlineOf: (match) => outlineOf(turnMatchOf(match)),
  loadPlay: async () => (await withMessages(import('./play'))).play,
  loadHistory: async () => (await withMessages(import('./history'))).history,
};
