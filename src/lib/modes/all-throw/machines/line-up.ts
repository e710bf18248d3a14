import type { LineUpRules } from '$lib/table/line-up/line-up-rules';
import { DISCIPLINE, LEVELS } from '../rules/record';
import { MOST } from '../rules/replay';

export const lineUpRules: LineUpRules = {
  id: 'allThrow',
  levels: LEVELS,
  limits: () => ({ fewest: 3, most: MOST }),
  discipline: () => DISCIPLINE,
};
