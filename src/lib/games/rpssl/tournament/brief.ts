import { counted } from '$lib/core/words';
import type { Brief } from '$lib/lineup/brief';
import { DISCIPLINE } from '../record';
import { lengthName, LENGTHS } from '../rules';
import { parseSettings } from './record';
import { FEWEST, matchCount, MOST } from './rules';

export const tournamentBrief: Brief = {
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
