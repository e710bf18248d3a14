// The language that is shown, and the parsed messages that the app has so far.
import type { IntlMessageFormat } from 'intl-messageformat';
import { createSubscriber } from 'svelte/reactivity';
import type { Language } from '$lib/core/languages';

/** A catalogue comes in parts: for home and the games' first screens, for the other pages, and the rest. */
export const PARTS = ['first', 'pages', 'rest'] as const;
export type CataloguePart = (typeof PARTS)[number];

type Parsed = ConstructorParameters<typeof IntlMessageFormat>[0];

const catalogues = new Map<Language, Map<string, Parsed>>();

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
  messages: readonly unknown[],
): void {
  const catalogue = catalogues.get(tag) ?? new Map();
  keys.forEach((key, index) => catalogue.set(key, messages[index]));
  catalogues.set(tag, catalogue);
}

export function messageFor(key: string): Parsed {
  const message = catalogues.get(language())?.get(key);
  if (message === undefined) throw new Error(`The message "${key}" has not been fetched.`);
  return message;
}
