// The changes that can be made to who sits where. Each gives a new table.
import { range } from '$lib/core/lists';
import { shuffled, type Random } from '$lib/core/random';
import type { Seat } from '$lib/core/seat';
import { benchFrom, nextFreeSeat, seatNamed, withOccupant, type Bench } from './seating';

export interface Table {
  readonly bench: Bench;
  /** The last good count. */
  readonly count: number;
  readonly typedCount: string;
}

/** Unseating someone never takes a table below this many seats. */
const PAIR = 2;

function sized(bench: Bench, count: number): Table {
  return { bench, count, typedCount: String(count) };
}

function placesOf({ bench, count }: Table): Bench {
  return range(count).map((index) => bench[index]);
}

/** A table of these seats, made up to `fewest` with guests. */
export function tableOf(seats: readonly Seat[], fewest = 0): Table {
  return sized(benchFrom(seats), Math.max(seats.length, fewest));
}

/** Fills or empties a seat. Filling the one after the last makes the table larger. */
export function filled(table: Table, index: number, occupant?: Seat): Table {
  const bench = withOccupant(table.bench, index, occupant);
  return index < table.count ? { ...table, bench } : sized(bench, index + 1);
}

/** Where a person would sit: in the seat that has their name, or else in the next free one. */
export function placeFor({ bench, count }: Table, name: string): number {
  const held = seatNamed(bench, count, name);
  return held === -1 ? nextFreeSeat(bench, count) : held;
}

export function joined(table: Table, person: Seat): Table {
  return filled(table, placeFor(table, person.name), person);
}

/** Takes a seat away. At the smallest table that the game allows, a guest takes it instead. */
export function withoutSeat(table: Table, index: number, fewest: number): Table {
  if (table.count <= fewest) return filled(table, index);
  return sized(placesOf(table).toSpliced(index, 1), table.count - 1);
}

/**
 * Takes someone out of their seat. The seat goes with them, unless the table is only a pair or is
 * still being filled. An unnamed guest's seat always goes.
 */
export function unseated(table: Table, index: number, fewest: number): Table {
  const staysOpen = table.count <= PAIR || nextFreeSeat(table.bench, table.count) < table.count;
  return table.bench[index]?.name && staysOpen
    ? filled(table, index)
    : withoutSeat(table, index, fewest);
}

export function moved(table: Table, from: number, to: number): Table {
  if (to < 0 || to >= table.count) return table;
  const places = placesOf(table);
  return sized(places.with(from, places[to]).with(to, places[from]), table.count);
}

export function inRandomOrder(table: Table, random: Random): Table {
  return sized(shuffled(random, placesOf(table)), table.count);
}
