// Works out the fair ways to read a table's rows as people.
import { column, columnsOf, filled, isMost, nameColumns, type Table } from './columns';
import { leftOutAs, type FoundBy, type Reading } from './reading';
import { bare, type Row, type Rows } from './rows';
import { AND } from './vocabulary';
import { atLikelyAnds, atPossibleAnds } from './weak-and';

type Readings = readonly [FoundBy, ...FoundBy[]];

function cellsIn(row: Row, columns: readonly number[]): string[] {
  return filled(columns.map((index) => row[index] ?? ''));
}

/** Takes names from some columns of each row, and leaves out the other cells. */
function read(
  reading: Reading,
  body: readonly Row[],
  columns: readonly number[],
  namesIn: (cells: string[]) => string[],
): FoundBy {
  const used = new Set(columns);
  const others = body.flatMap((row) => row.filter((_, index) => !used.has(index)));
  return {
    reading,
    names: filled(body.flatMap((row) => namesIn(cellsIn(row, columns)))),
    leftOut: leftOutAs('detail', others),
  };
}

const joinedBy =
  (joint: string) =>
  (cells: string[]): string[] => [cells.join(joint)];

const splitAtCommas = (cells: string[]): string[] =>
  cells
    .flatMap((cell) => cell.split(/[,;]/))
    .flatMap((piece) => piece.trim().split(AND))
    .map(bare);

/** One comma may stand between a last name and a first. More make a list, as "and" does. */
const splitLists = (cells: string[]): string[] =>
  cells.flatMap((cell) =>
    AND.test(cell) || cell.split(',').length > 2 ? splitAtCommas([cell]) : cell,
  );

const turnedRound = (cells: string[]): string[] =>
  cells.map((cell) => cell.split(', ').reverse().join(' '));

/** Chinese and Japanese names put the family first, with no space. */
const FAMILY_FIRST = /^[\p{sc=Han}\p{sc=Hiragana}]+$/u;

/** Joins a first and a last name, unless one of the two cells holds the whole name already. */
function wholeName([given = '', family = '']: string[]): string[] {
  if (FAMILY_FIRST.test(given + family)) return [family + given];
  if (family.startsWith(`${given} `)) return [family];
  return [given.endsWith(` ${family}`) ? given : `${given} ${family}`.trim()];
}

/** The reading that a header dictates, if it names the columns. */
function byHeader({ headers, body }: Table): Readings | undefined {
  const under = (header: string): number[] =>
    headers.flatMap((one, index) => (one === header ? index : []));
  const [names, [first], [last]] = [under('name'), under('first'), under('last')];
  // "Name" beside only "Surname" is the first name, and beside only "First name" the last.
  const parts =
    first === undefined && last === undefined ? [] : [first ?? names[0], last ?? names[0]];
  const columns = parts.filter((index) => index !== undefined);
  if (columns.length > 0) return [read('rows', body, columns, wholeName)];
  if (names.length === 0 || headers.length === 1) return undefined;
  return names.length === 1
    ? [read('rows', body, names, joinedBy(' '))]
    : [
        read('cells', body, names, splitLists),
        read('firstCells', body, names.slice(0, 1), joinedBy(' ')),
      ];
}

/** Adds the reading that parts names at a weak "and", first if that is likely. A sure "and" rules it out. */
function withWeakAnds(
  body: readonly Row[],
  readings: Readings,
  saved: ReadonlySet<string>,
): Readings {
  if (body.flat().some((cell) => AND.test(cell))) return readings;
  const partedBy = (part: typeof atLikelyAnds): FoundBy =>
    read('cells', body, columnsOf(body), (cells) => splitLists(part(cells).map(bare)));
  const whole = partedBy((cells) => [...cells]);
  const [likely, possible] = [partedBy(atLikelyAnds), partedBy(atPossibleAnds)];
  const isWhole = ({ names }: FoundBy): boolean => names.join() === whole.names.join();
  if (isWhole(possible)) return readings;

  const unparted: FoundBy = { ...whole, reading: body.flat().length > 1 ? 'commas' : 'rows' };
  const others = readings.filter(({ reading }) => ![unparted.reading, 'cells'].includes(reading));
  const cutsSaved = whole.names.some((name) => saved.has(name) && !likely.names.includes(name));
  return isWhole(likely) || cutsSaved
    ? [unparted, possible, ...others]
    : [likely, unparted, ...others];
}

/** For names that run on, as in a sentence or a single row. */
function asRunOn(body: readonly Row[], joint: string): Readings {
  const all = columnsOf(body);
  const cells = read('cells', body, all, splitLists);
  const commas = read('commas', body, all, splitAtCommas);
  const isNarrow = body.every((row) => filled(row).length <= 2);
  const rows = read('rows', body, all, joinedBy(joint));
  return isNarrow ? [cells, rows, commas] : [cells, commas];
}

function asOneColumn(body: readonly Row[], columns: readonly number[]): Readings {
  const [rows, cells] = [
    read('rows', body, columns, joinedBy(' ')),
    read('cells', body, columns, splitLists),
  ];
  if (cells.names.join('\n') !== rows.names.join('\n')) return [cells, rows];
  return [
    rows,
    read('swapped', body, columns, turnedRound),
    read('commas', body, columns, splitAtCommas),
  ];
}

/** Two or more columns of names are the parts of a name, several people, or a name and a remark. */
function asColumns(body: readonly Row[], columns: readonly number[], joint: string): Readings {
  const pair = columns.slice(0, 2);
  const rows = read('rows', body, pair, joinedBy(joint));
  const swapped = read('swapped', body, [...pair].reverse(), joinedBy(' '));
  const firstCells = read('firstCells', body, columns.slice(0, 1), joinedBy(' '));
  const cells = read('cells', body, columns, splitLists);

  const [first = [], second = [], third = []] = columns.map((index) => column(body, index));
  const isFullNames = (texts: string[]): boolean => isMost(texts, (text) => text.includes(' '));
  const repeats = (texts: string[]): boolean => new Set(texts).size < texts.length;
  const hasDetails = columnsOf(body).length > columns.length;

  if (isFullNames(first))
    return isFullNames(second) && !repeats(second)
      ? [cells, rows, firstCells]
      : [firstCells, rows, cells];
  return third.length > 0 && !repeats(third) && !hasDetails
    ? [cells, rows]
    : [rows, swapped, firstCells, cells];
}

/** The likeliest reading comes first. Two may give the same people. */
export function readingsOf(
  table: Table,
  { isProse, delimiter }: Rows,
  saved: ReadonlySet<string>,
): Readings {
  const dictated = byHeader(table);
  if (dictated) return dictated;

  const { body } = table;
  const all = columnsOf(body);
  if (all.length <= 1)
    return body.length === 1
      ? withWeakAnds(body, asOneColumn(body, all), saved)
      : asOneColumn(body, all);

  const joint = isProse && delimiter === ',' ? ', ' : ' ';
  const columns = nameColumns(body);
  const wideRows = body.filter((row) => filled(row).length > 1);
  const isIndented = wideRows.length === 0;
  const endsOpen = (row?: Row): boolean => row?.at(-1) === '';
  const isSentence =
    ',;'.includes(delimiter) &&
    (body.some((row) => AND.test(row.at(-1) ?? '')) ||
      (isProse && endsOpen(body[0])) ||
      (isProse &&
        !isMost(body, (row) => filled(row).length === 2) &&
        columns.length === all.length));
  if (body.length === 1 || isIndented || isSentence || columns.length === 0)
    return withWeakAnds(body, asRunOn(body, joint), saved);

  return columns.length === 1 ? asOneColumn(body, columns) : asColumns(body, columns, joint);
}
