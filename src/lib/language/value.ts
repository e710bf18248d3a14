/** Someone whom a message names. */
export interface Named {
  readonly name: string;
  readonly avatar?: string;
  /** An animal is shown by its avatar's name. */
  readonly isAnimal?: boolean;
}

/** What can fill a gap in a message. Pass a player, not their name, so that it is set apart as text. */
export type Value = string | number | Named;
