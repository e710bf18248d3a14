import type { Reading, ReadList } from './reading';

/** Names, one to a line or else split by commas. */
export function readList(text: string, reading: Reading = 'cells'): ReadList {
  const lines = text.trim().split(/[\r\n\t]+/);
  const cells = lines.length > 1 ? lines : text.split(/[,;，、،]/);
  const names = cells.filter((cell) => cell.trim());
  return { names, leftOut: [], reading, readings: [{ reading, names }] };
}
