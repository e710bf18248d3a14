// Finds a table's header, and the columns that hold names.
import { range } from '$lib/core/lists';
import type { Row } from './rows';
import { headerOf, isAnswer, isTitle, type Header } from './vocabulary';

/** How far down a header is looked for. Whatever is above it is a title. */
const DEEPEST_HEADER = 6;

export const filled = (row: Row): string[] => row.filter(Boolean);

export function isMost<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

export function column(rows: readonly Row[], index: number): string[] {
  return filled(rows.map((row) => row[index] ?? ''));
}

function looksLikeName(cell: string): boolean {
  return (
    /\p{L}/u.test(cell) &&
    !/[\p{Nd}@]|^[A-Z][+-]?$/u.test(cell) &&
    !isAnswer(cell) &&
    !isTitle(cell)
  );
}

/** Each column that has something in it. */
export function columnsOf(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return range(width).filter((index) => rows.some((row) => row[index]));
}

/** The columns that look like names, and not like numbers, classes, marks or addresses. */
export function nameColumns(rows: readonly Row[]): number[] {
  return columnsOf(rows).filter((index) => isMost(column(rows, index), looksLikeName));
}

const namesColumn = (cell: string): boolean => ['name', 'first'].includes(headerOf(cell) ?? '');

function isHeader(rows: readonly Row[], at: number, isProse: boolean): boolean {
  const [above, row = [], below] = [rows.slice(0, at), rows[at], rows.slice(at + 1)];
  const cells = filled(row);
  if (below.length === 0) return at === 0 && cells.every((cell) => headerOf(cell) !== undefined);
  if (cells.length === 1) {
    const isAtTop = above.flat().every((cell) => !looksLikeName(cell));
    return (
      isAtTop && cells.every(namesColumn) && !isMost(below, (other) => filled(other).length > 1)
    );
  }
  if (above.some((other) => filled(other).length >= cells.length)) return false;
  if (isMost(cells, (cell) => headerOf(cell) !== undefined || isTitle(cell))) return true;
  if (!isProse && cells.some(namesColumn)) return !below[0]?.some(namesColumn);
  // In any language, a word above a column of numbers is a header.
  return (
    below.length > 1 &&
    !cells.some((cell) => /^\p{Nd}/u.test(cell)) &&
    row.some(
      (cell, index) =>
        looksLikeName(cell) && below.every((other) => /^\p{Nd}|@/u.test(other[index] ?? '')),
    )
  );
}

export interface Table {
  /** Titles and the header. */
  readonly headings: readonly Row[];
  /** What the header says of each column. It is empty when there is no header. */
  readonly headers: readonly (Header | undefined)[];
  readonly body: readonly Row[];
}

export function tableIn(rows: readonly Row[], isProse: boolean): Table {
  const at = rows.slice(0, DEEPEST_HEADER).findIndex((_, index) => isHeader(rows, index, isProse));
  const header = rows[at] ?? [];
  const isWide =
    filled(header).length > 1 ||
    (!isProse && rows.length > 2 && isMost(rows, (row) => filled(row).length > 1));
  const hasWideRow = rows.some((row) => filled(row).length > 1);
  const isHeading = (row: Row, index: number): boolean => {
    const [first = '', second] = filled(row);
    if (index <= at || row.join() === header.join()) return true;
    if (hasWideRow && second === undefined && isTitle(first)) return true;
    // "Total" under a table is no person, and nor is a lone cell of several words above one.
    const isTop = at === -1 && index === 0 && second === undefined && first.includes(' ');
    return isWide && (isTop || (isTitle(first) && !filled(row).slice(1).some(looksLikeName)));
  };
  return {
    headings: rows.filter(isHeading),
    // Columns that are all under titles, such as "Team A" and "Team B", each hold people.
    headers: header.map(
      (cell) => headerOf(cell) ?? (filled(header).every(isTitle) && cell ? 'name' : undefined),
    ),
    body: rows.filter((row, index) => !isHeading(row, index)),
  };
}
