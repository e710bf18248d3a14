import type { Profile } from '$lib/core/profile';
import { sure } from '$lib/core/result';
import { tableIn } from './columns';
import { linesIn } from './lines';
import { leftOutAs, type FoundBy, type Reading } from './reading';
import { readingsOf } from './readings';
import { withoutRemarks } from './remarks';
import { rowsIn } from './rows';

export interface ReadList extends FoundBy {
  /** Every fair reading that gives different people, the likeliest first. */
  readonly readings: readonly FoundBy[];
}

/** Finds the names in pasted text: by the wanted reading if it is a fair one, or else the likeliest. */
export function readList(text: string, profiles: readonly Profile[], wanted?: Reading): ReadList {
  const saved = new Set(profiles.map(({ name }) => name));
  const { lines, leftOut } = linesIn(text);
  const rows = rowsIn(lines);
  const table = tableIn(rows.rows, rows.isProse);
  const headings = leftOutAs('heading', table.headings.flat());

  const readings = readingsOf(table, rows, saved)
    .map((found) => ({ ...found, ...withoutRemarks(found, saved) }))
    .filter(
      ({ names }, index, all) =>
        index === all.findIndex((other) => other.names.join('\n') === names.join('\n')),
    );
  const taken = sure(readings.find(({ reading }) => reading === wanted) ?? readings[0]);
  return { ...taken, leftOut: [...leftOut, ...headings, ...taken.leftOut], readings };
}
