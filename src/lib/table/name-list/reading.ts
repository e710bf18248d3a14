/**
 * How a list is cut into people. `rows` makes one person of each row, `swapped` does so with the
 * second name first, and `firstCells` takes only the first name column. `cells` makes a person of
 * each cell, and `commas` also splits a cell at its commas.
 */
export type Reading = 'rows' | 'swapped' | 'firstCells' | 'cells' | 'commas';

/** A piece of a list that seats nobody. */
export interface LeftOut {
  readonly text: string;
  readonly reason: 'heading' | 'detail' | 'noLetter' | 'tooLong' | 'repeated';
}

/** What a list holds. The names have not been checked against the rules for names yet. */
export interface Found {
  readonly names: readonly string[];
  readonly leftOut: readonly LeftOut[];
}

export interface FoundBy extends Found {
  readonly reading: Reading;
}

export function leftOutAs(reason: LeftOut['reason'], texts: readonly string[]): LeftOut[] {
  return texts.filter(Boolean).map((text) => ({ text, reason }));
}
