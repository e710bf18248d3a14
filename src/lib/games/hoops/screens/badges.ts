import type { Badge } from '$lib/ui/results/badge';
import { MARKS, MISS, scorecardOf, type Mark, type Turn } from '../rules/turn';

const BADGES: Record<Mark, Badge> = {
  [MISS]: { emoji: '⚫' },
  [MARKS.regular]: { colour: 'orange', letter: MARKS.regular, emoji: '🟠' },
  [MARKS.money]: { colour: 'gold', letter: MARKS.money, emoji: '🟡' },
  [MARKS.starry]: { colour: 'white', letter: MARKS.starry, emoji: '⚪' },
};

/** A badge for each ball, in a group for each station. */
export function badgesOf(turn: Turn): Badge[][] {
  return scorecardOf(turn).map(({ marks }) => marks.map((mark) => BADGES[mark]));
}
