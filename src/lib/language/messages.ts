// The language that is shown, and the messages that the app has so far.
import { createSubscriber } from 'svelte/reactivity';
import type { Language } from '$lib/core/languages';
import type { Packed } from './packed';

/**
 * A catalogue comes in parts: for the shell and the line-ups, for home and the other first screens
 * of games, for the pages about players and matches, and the rest.
 */
export const PARTS = ['first', 'menus', 'pages', 'rest'] as const;
export type CataloguePart = (typeof PARTS)[number];

export function partsUpTo(last: CataloguePart): CataloguePart[] {
  return PARTS.slice(0, PARTS.indexOf(last) + 1);
}

const catalogues = new Map<Language, Map<string, Packed>>();

let shown: Language = 'en';
let tellReaders: (() => void) | undefined;
const subscribe = createSubscriber((update) => void (tellReaders = update));

/** The language that is shown. An effect that reads it, or any message, follows a switch. */
export function language(): Language {
  subscribe();
  return shown;
}

export function showLanguage(tag: Language): void {
  if (tag === shown) return;
  shown = tag;
  tellReaders?.();
}

/** Takes one part of a catalogue: its keys, and its messages in the same order. */
export function addMessages(
  tag: Language,
  keys: readonly string[],
  messages: readonly Packed[],
): void {
  const catalogue = catalogues.get(tag) ?? new Map();
  keys.forEach((key, index) => catalogue.set(key, messages[index]));
  catalogues.set(tag, catalogue);
}

export function messageFor(key: string): Packed {
  const message = catalogues.get(language())?.get(key);
  if (message === undefined) throw new Error(`The message "${key}" has not been fetched.`);
  return message;
}
