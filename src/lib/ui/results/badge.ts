/** One ball, throw, win or loss, as a shared picture and a copied result show it. */
export interface Badge {
  /** A colour of the theme, without its dashes. A badge without one is an empty ring. */
  readonly colour?: string;
  readonly letter?: string;
  /** An image's address. */
  readonly picture?: string;
  readonly emoji: string;
}
