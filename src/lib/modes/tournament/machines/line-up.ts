import { DISCIPLINE } from '$lib/games/rpssl/rules/record';
import type { LineUpRules } from '$lib/table/line-up/line-up-rules';
import { parseSettings } from '../rules/record';
import { FEWEST, MOST } from '../rules/replay';

export const lineUpRules: LineUpRules = {
  id: 'tournament',
  levels: ['random'],
  limits: (options) => ({ fewest: FEWEST, most: MOST[parseSettings(options).format] }),
  discipline: () => DISCIPLINE,
};
