// Lets a mode name the part of it that a match is. The match's bar then shows that.
import { getContext, setContext, type Snippet } from 'svelte';

export interface Occasion {
  readonly title: string;
  readonly note: string;
  /** A control for while there is nothing to abandon yet. */
  readonly inPlaceOfAbandon?: Snippet;
}

const KEY = Symbol();

export function setOccasion(occasion: () => Occasion): void {
  setContext(KEY, occasion);
}

export function getOccasion(): (() => Occasion) | undefined {
  return getContext(KEY);
}
