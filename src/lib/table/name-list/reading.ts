/** Whether each row of a list is one person, each cell is, or only the first cell of each row. */
export type Reading = 'rows' | 'cells' | 'firstCells';

/** A piece of a list that seats nobody. */
export interface LeftOut {
  readonly text: string;
  readonly reason: 'heading' | 'detail' | 'noLetter' | 'tooLong' | 'repeated';
}

/** What one reading makes of a list. The names have not been checked yet. */
export interface Found {
  readonly names: readonly string[];
  readonly leftOut: readonly LeftOut[];
}

export interface ReadList extends Found {
  readonly reading: Reading;
  /** Every fair reading, the likeliest first, with the names that it gives. */
  readonly readings: readonly { readonly reading: Reading; readonly names: readonly string[] }[];
}
