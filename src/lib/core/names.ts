import { accept, refuse, type Result } from './result';

export const LONGEST_NAME = 24;
const LONGEST_STATEMENT = 140;

/** One grapheme can hold thousands of combining marks. The longest emoji takes 15 code units. */
const UNITS_PER_GRAPHEME = 16;

/** `\p{L}` alone would let in invisible fillers such as U+3164. */
const VISIBLE_LETTER = /(?!\p{Default_Ignorable_Code_Point})\p{L}/u;

let segmenter: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The form in which text is stored and compared. */
export function tidied(text: string): string {
  return text.trim().normalize('NFC');
}

function parseText(typed: string, noun: string, longest: number, example: string): Result<string> {
  const text = tidied(typed);
  if (!VISIBLE_LETTER.test(text)) {
    return refuse(`A ${noun} needs at least one letter, like “${example}”.`);
  }
  if (text.length <= longest) return accept(text);
  if (text.length > longest * UNITS_PER_GRAPHEME) {
    return refuse(`That is far too long. A ${noun} can have up to ${longest} characters.`);
  }
  const { length } = graphemesOf(text);
  return length > longest
    ? refuse(`That is too long: ${length} characters. A ${noun} can have up to ${longest}.`)
    : accept(text);
}

export function parseName(typed: string): Result<string> {
  return parseText(typed, 'name', LONGEST_NAME, 'Mary Ann');
}

export function parseStatement(typed: string): Result<string> {
  return parseText(typed, 'winning statement', LONGEST_STATEMENT, 'Ha!');
}
