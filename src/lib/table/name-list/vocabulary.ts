import { folded } from '$lib/core/search';

/**
 * The words that lists are made with, by language. A list can be in any of them, whatever language
 * the app shows. Case, accents and punctuation do not count.
 */
const VOCABULARY = {
  en: {
    and: 'and',
    suffix: 'jr, sr',
    // Column headers. One may also hold a `person` word, as "Student's first name" does.
    person: 'student, pupil, player, participant, attendee, member, child, guest, captain, person',
    name: 'name, names, full name, name of, display name, nickname, who, last first, first last',
    first: 'first, first name, firstname, given name, forename, preferred name',
    last: 'last, last name, lastname, surname, family name, second name',
    other:
      'no, nr, number, id, class, group, team, year, age, email, e mail, phone, score, points, date, notes',
    // A word that makes a title of a line that it begins or ends, as in "Class 5B" or "Red team".
    title:
      'class, team, group, year, grade, list, roster, register, league, tournament, players, students, pupils, participants, attendees, boys, girls, total, hi, hello, thanks',
    // What comes before a colon and a name, besides titles and headers.
    label: 'to, cc, bcc, from, seat, playing, coming',
    // What fills a column that holds no names.
    answer: 'yes, no, y, n, x, m, f, true, false, present, absent, paid, male, female',
  },
};

type Kind = keyof typeof VOCABULARY.en;
export type Header = 'name' | 'first' | 'last' | 'other';

function wordsOf(kind: Kind): string[] {
  return Object.values(VOCABULARY).flatMap((language) => language[kind].split(', '));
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

/** What joins the last two names of a sentence. */
export const AND = new RegExp(`(?:^| )(?:${wordsOf('and').join('|')}|&|\\+) `, 'i');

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
  return headerOf(text) === 'name' || ends.some((end) => isWord('title', end));
}

/** Whether this text, before a colon, introduces a name and is not one. */
export function isLabel(text: string): boolean {
  const first = wordsIn(text).slice(0, 1);
  return isTitle(text) || isWord('label', first) || isWord('person', first);
}

export function isAnswer(cell: string): boolean {
  return isWord('answer', wordsIn(cell));
}
