// Cuts pasted text into the lines that hold names, and sets aside the titles.
import { withPlainDigits } from '$lib/core/digits';
import { hasMarker, withoutMarkers, withPlainNumbering } from './markers';
import { leftOutAs, type LeftOut } from './reading';
import { AND, isLabel, SUFFIX } from './vocabulary';

const INVISIBLE = /[\u00AD\u200B\u2060\uFEFF\p{Bidi_Control}]/gu;
/** Joiners are part of the spelling in Persian and Indic names, but not beside a Latin letter. */
const STRAY_JOINER = /(^|[\s\p{sc=Latin}])[\u200C\u200D]+|[\u200C\u200D](?=$|[\s\p{sc=Latin}])/gu;
const QUOTED_CELL = /(?:^|[\t,;])"(?:[^"]|"")*"(?=[\t,;]|$)/gm;
const COMMA_BEFORE_SUFFIX = new RegExp(`,(?= ${SUFFIX})`, 'gi');
/** A line with nothing to read: a rule, an empty row, or a spreadsheet's "sep=;". */
const BLANK = /^(?:[\s\p{Pd}=_*`~|:,;+"]*|sep=.)$/u;
/** The time and the sender, which a chat puts before a copied message. */
const CHAT_STAMP = /^(?:\[[^\]]*\d:\d\d[^\]]*\]|[\d/.]+, \d+:\d\d(?: [ap]m)? -) [^:]+:/i;
/** Text up to a colon, within one cell. The colon of a time does not count. */
const LABEL = /^(?:[^:\t|",;]|, |:(?=\d))+:(?![\d/])/;
const ADDRESS = / ?<[^<>@]*@[^<>]*>/g;

function plain(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(STRAY_JOINER, '$1')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[“”„]/g, '"')
    .replace(/^[一二三四五六七八九十]{1,2}、/gm, '- ')
    .replace(/ ?（([^（）\n]*)）/g, ' ($1)')
    .replace(/(\P{Nd})、|[，،]| [/•·] /gu, '$1, ')
    .replace(/[；؛]/g, ';')
    .replaceAll('：', ':')
    .replace(COMMA_BEFORE_SUFFIX, '')
    .replace(/\([^()\n]*\)/g, (note) => note.replace(/[,;:]/g, ''))
    .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' '))
    .normalize('NFC');
}

/** "1. Ana 2. Ben" is two lines that have run together. So is "Ana - Ben - Cy", when it is alone. */
function unrun(line: string, _: number, lines: readonly string[]): string[] {
  if (/^1(?:[.)-] |、)/.test(withPlainDigits(line)))
    return line.split(/ (?=\p{Nd}+(?:[.)-] |、))/u);
  const pieces = line.split(/ [-–—] /);
  return lines.length === 1 && pieces.length > 2 ? pieces : [line];
}

function isHeading(line: string): boolean {
  return (
    /^#+ |:[*_"]*[\t,;]*$/.test(line) ||
    (/[?!؟]$/.test(line) &&
      line.includes(' ') &&
      !AND.test(line) &&
      !/[,;\t]/.test(line) &&
      !hasMarker(line))
  );
}

/** What comes before the names on a line, such as "To:" or "Here is who is coming:". */
function labelOn(line: string): string {
  const label = LABEL.exec(line)?.[0] ?? '';
  if (withoutMarkers(label) === '') return '';
  const rest = line.slice(label.length);
  return isLabel(label) || /[,;]/.test(rest) || AND.test(rest) ? label : '';
}

/** How many lines come before the first item of a list with bullets or numbers. */
function introLength(lines: readonly string[]): number {
  const first = lines.findIndex(hasMarker);
  const isMarkedList = lines.filter(hasMarker).length > Math.max(1, (lines.length - 1) / 2);
  // Copying a numbered list often misses its first number. A table's header is read later.
  const isItem =
    /^2\D/.test(withPlainDigits(lines[first] ?? '')) ||
    /\S[\t|]+\S|\| /.test(lines[first - 1] ?? '');
  return isMarkedList && !isItem ? first : 0;
}

export function linesIn(text: string): { lines: string[]; leftOut: LeftOut[] } {
  const leftOut: LeftOut[] = [];
  const leave = (reason: LeftOut['reason'], piece: string): string => {
    leftOut.push(...leftOutAs(reason, [piece.trim()]));
    return '';
  };

  const unlabelled = plain(text)
    .split('\n')
    .map((line) => line.replace(/^ +|([^ ]) +$/g, '$1'))
    .filter((line) => !BLANK.test(line))
    .map((line) => {
      const said = line.replace(CHAT_STAMP, (stamp) => leave('heading', stamp));
      if (isHeading(said)) return leave('heading', said);
      const label = labelOn(said);
      leave('heading', label);
      return said
        .slice(label.length)
        .replace(ADDRESS, (address) => leave('detail', address))
        .replace(/^ +/, '');
    })
    .filter(Boolean)
    .flatMap(unrun);

  const numbered = withPlainNumbering(unlabelled);
  const intro = introLength(numbered);
  for (const line of numbered.slice(0, intro)) leave('heading', line);
  return { lines: numbered.slice(intro), leftOut };
}
