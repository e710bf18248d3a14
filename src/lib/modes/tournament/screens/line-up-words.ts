import { LENGTHS } from '$lib/games/rpssl/rules/replay';
import { t } from '$lib/language';
import type { LineUpWords } from '$lib/table/line-up/screens/words';
import { parseSettings } from '../rules/record';
import { FEWEST, FORMATS, matchCount, MOST } from '../rules/replay';

export const lineUpWords: LineUpWords = {
  title: () => t('tournament.title'),
  levelName: () => t('rpssl.level.random'),
  forecast: (options, players) =>
    t('tournament.forecast', {
      players,
      matches: matchCount(parseSettings(options).format, players),
    }),
  choices: () => [
    {
      option: 'format',
      legend: t('tournament.format'),
      answers: FORMATS.map((value) => ({
        value,
        label: t(`tournament.${value}`),
        hint: t(`tournament.${value}Hint`, { fewest: FEWEST, most: MOST[value] }),
      })),
    },
    {
      option: 'rounds',
      legend: t('tournament.eachMatch'),
      answers: LENGTHS.map((value) => ({ value, label: t(`rpssl.length${value}`) })),
    },
  ],
};
