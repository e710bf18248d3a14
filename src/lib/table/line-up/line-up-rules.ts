import type { Seat } from '$lib/core/seat';

export type Options = Readonly<Record<string, string | number>>;

export interface LineUp {
  readonly options: Options;
  readonly seats: readonly Seat[];
  /** Nobody has chosen any of it yet, so what was being set up before a reload takes its place. */
  readonly isDefault?: boolean;
}

/** How many a game seats. The line-up's statechart takes this. */
export interface LineUpRules {
  /** Tells this line-up's draft from the others. */
  readonly id: string;
  limits(options: Options): { readonly fewest: number; readonly most: number };
  /** Whether a count within the limits is still too small for these options. */
  isTooFew?(options: Options, count: number): boolean;
  /** The levels of computer that can take a seat. */
  readonly levels: readonly string[];
  /** Whether these options are for people only. */
  barsComputers?(options: Options): boolean;
  readonly hasPractice?: boolean;
  /** Whether assist counts with these options. A game without this offers none. */
  countsAssist?(options: Options): boolean;
  /** Where the seated pair's head-to-head record is to be found. */
  discipline(options: Options): string;
}
