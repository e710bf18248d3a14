/** Someone whom a message names. */
export interface Named {
  readonly name: string;
}

/** What can fill a gap in a message. Pass a player, not their name, so that it is set apart as text. */
export type Value = string | number | Named;
