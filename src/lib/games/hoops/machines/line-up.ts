import type { LineUpRules } from '$lib/table/line-up/line-up-rules';
import { disciplineOf } from '../rules/discipline';
import { LEVELS } from '../rules/levels';
import { parseSettings, FEWEST_IN_CONTEST, MOST_SHOOTERS } from '../rules/settings';

export const hoopsLineUp: LineUpRules = {
  id: 'hoops',
  levels: LEVELS,
  hasPractice: true,
  barsComputers: ({ style }) => style === 'court',
  countsAssist: ({ style }) => style === 'skill',
  limits: () => ({ fewest: 1, most: MOST_SHOOTERS }),
  isTooFew: ({ format }, count) => format === 'contest' && count < FEWEST_IN_CONTEST,
  discipline: (options) => disciplineOf(parseSettings(options)),
};
