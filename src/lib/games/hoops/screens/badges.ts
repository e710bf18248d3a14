import type { BadgeMaker } from '$lib/ui/results/badge';

const COLOURS: Record<string, string> = { O: 'orange', M: 'gold', S: 'white' };

export const ballBadges: BadgeMaker = (marks) =>
  Array.from(marks, (mark) => (mark in COLOURS ? { colour: COLOURS[mark], letter: mark } : {}));
