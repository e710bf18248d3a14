import { folded } from '$lib/core/search';
import { WORDS, type Kind } from './words';

export type Header = 'name' | 'first' | 'last' | 'other';

export function wordsOf(kind: Kind): string[] {
  return Object.values(WORDS)
    .flatMap((words) => words[kind]?.split(', ') ?? [])
    .filter(Boolean);
}

function wordsIn(text: string): string[] {
  return (
    folded(text)
      .replaceAll("'s", '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

const lookups = new Map<Kind, Set<string>>();

function isWord(kind: Kind, words: readonly string[]): boolean {
  const lookup = lookups.get(kind) ?? new Set(wordsOf(kind).map((word) => wordsIn(word).join(' ')));
  lookups.set(kind, lookup);
  return lookup.has(words.join(' '));
}

/** What joins the last two names of a sentence. No name starts with a weak "and". */
export const AND = new RegExp(
  `(?:^| )(?:${wordsOf('and').join('|')}|&|\\+) |^(?:${wordsOf('weakAnd').join('|')}) `,
);

/** A suffix such as "Jr.", which belongs to the name before it. */
export const SUFFIX = `(?:${wordsOf('suffix').join('|')})\\b`;

/** What a column holds, if this cell is a header. */
export function headerOf(cell: string): Header | undefined {
  const words = wordsIn(cell.replace(/ \([^()]*\)$/, ''));
  const rest = words.filter((word) => !isWord('person', [word]));
  if (words.length > 0 && rest.length === 0) return 'name';
  return (['name', 'first', 'last', 'other'] as const).find((kind) => isWord(kind, rest));
}

export function isTitle(text: string): boolean {
  const words = wordsIn(text);
  const ends = [words.slice(0, 1), words.slice(-1)];
  return (
    headerOf(text) === 'name' ||
    isWord('opening', words.slice(0, 1)) ||
    ends.some((end) => isWord('title', end))
  );
}

/** Whether this text, before a colon, introduces a name and is not one. */
export function isLabel(text: string): boolean {
  const first = wordsIn(text).slice(0, 1);
  return isTitle(text) || isWord('label', first) || isWord('person', first);
}

export function isAnswer(cell: string): boolean {
  return isWord('answer', wordsIn(cell));
}
