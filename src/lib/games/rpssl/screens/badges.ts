import paper from '~icons/fa6-solid/hand?raw';
import rock from '~icons/fa6-solid/hand-back-fist?raw';
import lizard from '~icons/fa6-solid/hand-lizard?raw';
import scissors from '~icons/fa6-solid/hand-scissors?raw';
import Spock from '~icons/fa6-solid/hand-spock?raw';
import { pictureOf } from '$lib/ui/results/picture';
import type { Badge } from '$lib/ui/results/badge';
import type { Gesture } from '../rules/gestures';

const HANDS: Record<Gesture, string> = { rock, paper, scissors, Spock, lizard };

const EMOJI: Record<Gesture, string> = {
  rock: '✊',
  paper: '✋',
  scissors: '✌️',
  Spock: '🖖',
  lizard: '🦎',
};

export function badgeFor(gesture: Gesture): Badge {
  return { colour: gesture, picture: pictureOf(HANDS[gesture]), emoji: EMOJI[gesture] };
}
