export const POINTERS = ['finger', 'mouse'] as const;
export type Pointer = (typeof POINTERS)[number];

/** How one person flicks with one kind of pointer. Both are in units of the standard speed. */
export interface Thumb {
  /** The speed of their natural flick, which power is measured against. */
  readonly pace: number;
  /** The pace that each of their latest flicks would have suited, oldest first. */
  readonly recent: readonly number[];
}

export type Thumbs = Readonly<Partial<Record<Pointer, Thumb>>>;

/** How many flicks a pace is the median of. */
export const RECENT_FLICKS = 27;
