import { counted } from '$lib/language/format';
import type { LineUpRules } from '$lib/table/line-up/line-up-rules';
import { DISCIPLINE } from '$lib/games/rpssl/rules/record';
import { lengthName, LENGTHS } from '$lib/games/rpssl/rules/replay';
import { parseSettings } from '../rules/record';
import { FEWEST, matchCount, MOST } from '../rules/replay';

export const tournamentLineUp: LineUpRules = {
  title: 'Tournament',
  computers: [{ level: 'random', label: 'Random' }],
  limits: (options) => ({ fewest: FEWEST, most: MOST[parseSettings(options).format] }),
  discipline: () => DISCIPLINE,
  forecast: (options, count) =>
    `${count} players: that makes ${counted(matchCount(parseSettings(options).format, count), 'match', 'matches')}.`,
  choices: () => [
    {
      option: 'format',
      legend: 'Format',
      answers: [
        { value: 'knockout', label: 'Knockout', hint: `${FEWEST} to ${MOST.knockout} players` },
        { value: 'league', label: 'League', hint: `${FEWEST} to ${MOST.league}, all play all` },
      ],
    },
    {
      option: 'rounds',
      legend: 'Each match',
      answers: LENGTHS.map((value) => ({ value, label: lengthName(value) })),
    },
  ],
};
