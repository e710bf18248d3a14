import { GESTURES } from '$lib/games/rpssl/rules/gestures';
import { THROWS } from './replay';

export type Reading = 'closedBook' | 'hardToRead' | 'readable' | 'openBook';

/** How many throws a blind guess foresees, on average. */
export const BY_CHANCE = THROWS / GESTURES.length;
/** A random thrower has this many foreseen, or more, in 3.2% of duels. One fewer would be 8.7%. */
const READABLE = 8;
const OPEN_BOOK = 13;

export function isReadable(foreseen: number): boolean {
  return foreseen >= READABLE;
}

export function readingOf(foreseen: number): Reading {
  if (isReadable(foreseen)) return foreseen >= OPEN_BOOK ? 'openBook' : 'readable';
  return foreseen > BY_CHANCE ? 'hardToRead' : 'closedBook';
}
