/** A ball or a throw, in a shared picture. */
export interface Badge {
  /** A colour of the theme, without its dashes. A badge without one is an empty ring. */
  readonly colour?: string;
  readonly letter?: string;
  /** An image's address. */
  readonly picture?: string;
}

/** Turns one word of a placing's `detail` into a group of badges. */
export type BadgeMaker = (word: string) => Badge[];
