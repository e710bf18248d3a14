// The parsed messages that the app has so far.
import type { IntlMessageFormat } from 'intl-messageformat';

/** A catalogue comes in parts: for home and the games' first screens, for the other pages, and the rest. */
export type CataloguePart = 'first' | 'pages' | 'rest';

type Parsed = ConstructorParameters<typeof IntlMessageFormat>[0];

const parts: Partial<Record<CataloguePart, Readonly<Record<string, Parsed>>>> = {};

export function hasMessages(part: CataloguePart): boolean {
  return part in parts;
}

export function addMessages(part: CataloguePart, messages: object): void {
  Object.assign(parts, { [part]: messages });
}

export function messageFor(key: string): Parsed {
  const message = parts.first?.[key] ?? parts.pages?.[key] ?? parts.rest?.[key];
  if (message === undefined) throw new Error(`The message "${key}" has not been fetched.`);
  return message;
}
