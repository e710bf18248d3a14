import { t } from '$lib/language';
import type { LineUpWords } from '$lib/table/line-up/screens/words';
import { roundsFor } from '../rules/replay';

export const lineUpWords: LineUpWords = {
  title: () => t('allThrow.title'),
  levelName: () => t('rpssl.level.random'),
  forecast: (_, players) => t('allThrow.forecast', { players, rounds: roundsFor(players) }),
  choices: () => [],
};
