import { graphemesOf } from '$lib/core/names';

/** A character of a script that is written without spaces, or its punctuation. */
const UNSPACED = /[\p{sc=Han}\u3000-\u30ff\uff00-\uffef]/u;
const CANNOT_START_LINE = /^[ \p{Pe}\p{Pf}\p{Po}ー々っゃゅょッャュョ\u2069]/u;
const CANNOT_END_LINE = /[\p{Ps}\p{Pi}\u2068]$/u;

function mayBreakBetween(before: string, after: string): boolean {
  if (before.endsWith(' ')) return true;
  if (CANNOT_END_LINE.test(before) || CANNOT_START_LINE.test(after)) return false;
  return UNSPACED.test(before.slice(-1) + after.charAt(0));
}

/** Joins pieces into runs, starting a new run wherever `startsRun` says so. */
function runsOf(pieces: string[], startsRun: (run: string, piece: string) => boolean): string[] {
  const runs: string[] = [];
  for (const piece of pieces) {
    const run = runs.at(-1);
    runs.push(run === undefined || startsRun(run, piece) ? piece : runs.pop() + piece);
  }
  return runs;
}

/** Breaks text between words, with or without spaces, or between graphemes where a word is too wide. */
export function linesOf(text: string, fits: (line: string) => boolean): string[] {
  const segments = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text);
  const words = runsOf(
    Array.from(segments, ({ segment }) => segment),
    mayBreakBetween,
  );
  const pieces = words.flatMap((word) => (fits(word.trimEnd()) ? word : graphemesOf(word)));
  return runsOf(pieces, (line, piece) => !fits((line + piece).trimEnd())).map((line) =>
    line.trim(),
  );
}
