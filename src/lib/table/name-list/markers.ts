// Bullets, checkboxes and numbering: what comes before a name in a list.
import { withPlainDigits } from '$lib/core/digits';
import { range } from '$lib/core/lists';

const MARKS = [
  // A checkbox, [x]. A keycap, as chats number things. A circled number.
  /\[[ xX✓✔]?\]/u,
  /\d+\uFE0F?\u20E3/u,
  /\p{No}/u,
  // (1), [1], #1, 1., 1), 1.2., 1 -, 1st.
  /[([]\p{Nd}+[)\]]|#\p{Nd}+[.):]?/u,
  /\p{Nd}+(?:\.\p{Nd}+)*(?: ?[.):．）、](?!\p{Nd})|\.?-(?=\p{Lu}\p{Ll}|\p{Lo})| ?[-–—](?= |$))/u,
  /\d+(?:st|nd|rd|th)[.):]?(?= )/u,
  // a), (A), iv., and the letter o that a word processor uses as a bullet.
  /\(?(?:[a-zA-Z]|[ivxIVX]+)\)|(?:[a-z]|[ivx]+)\.(?= |$)|o(?= \p{Lu}|$)/u,
  // A dash, a symbol or an emoji. A word processor's bullets are private-use characters.
  /(?:[\p{Pd}\p{So}\p{Co}*+>•‣⁃∙·・→⇒»§◦]|\p{Emoji_Modifier}|\p{Extended_Pictographic}|\uFE0F|\u200D)+/u,
];
const MARKER = new RegExp(`^(?:(?:${MARKS.map(({ source }) => source).join('|')}) *)`, 'u');
const MOST_MARKERS = 4;

export function hasMarker(text: string): boolean {
  return MARKER.test(text);
}

/** Markers can follow one another, as in "- [x] 1. Ana". */
export function withoutMarkers(text: string): string {
  return range(MOST_MARKERS).reduce((rest) => rest.replace(MARKER, ''), text);
}

/** Numbering that could as well be the start of a name, as in "50 Cent" and "A. Silva". */
const DOUBTFUL = /^(\p{Nd}+|[A-Z]\.|[IVX]+\.) +(?=\S)/u;

/** Doubtful numbering is believed when it counts from the start, or most of a list has numbers. */
export function withPlainNumbering(lines: readonly string[]): readonly string[] {
  const marks = lines.flatMap((line) => DOUBTFUL.exec(line)?.[1] ?? []);
  const counts = ['1 2', '01 02', 'A. B. C.', 'I. II.'].some((start) =>
    withPlainDigits(`${marks.join(' ')} `).startsWith(`${start} `),
  );
  const isAllNumbers = marks.length > 2 && marks.every((mark) => !mark.endsWith('.'));
  const isNumbered = (counts || isAllNumbers) && marks.length > lines.length / 2;
  return isNumbered ? lines.map((line) => line.replace(DOUBTFUL, '- ')) : lines;
}
