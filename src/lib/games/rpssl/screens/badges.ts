import paper from '~icons/fa6-solid/hand?raw';
import rock from '~icons/fa6-solid/hand-back-fist?raw';
import lizard from '~icons/fa6-solid/hand-lizard?raw';
import scissors from '~icons/fa6-solid/hand-scissors?raw';
import Spock from '~icons/fa6-solid/hand-spock?raw';
import { pictureOf } from '$lib/ui/results/picture';
import type { BadgeMaker } from '$lib/ui/results/badge';

const HANDS: Record<string, string> = { rock, paper, scissors, Spock, lizard };

/** Badges for a match's throws, and for a tournament's wins and losses. */
export const throwBadges: BadgeMaker = (word) => {
  const hand = HANDS[word];
  if (hand) return [{ colour: word, picture: pictureOf(hand) }];
  return [word === 'won' ? { colour: 'lizard', letter: 'W' } : { colour: 'rock', letter: 'L' }];
};
