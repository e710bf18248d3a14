import type { Level } from '$lib/core/seat';

export type Options = Readonly<Record<string, string | number>>;

/** A group of radio buttons. */
export interface Choice {
  readonly option: string;
  readonly legend: string;
  readonly answers: readonly {
    readonly value: string | number;
    readonly label: string;
    readonly hint?: string;
  }[];
}

/** What a game asks of its line-up. */
export interface LineUpRules {
  readonly title: string;
  readonly computers: readonly { readonly level: Level; readonly label: string }[];
  /** A line under the computers that can be seated. */
  readonly computersNote?: string;
  /** The label of a button that leaves the line-up without starting a match. */
  readonly practice?: string;
  limits(options: Options): { readonly fewest: number; readonly most: number };
  choices(options: Options): readonly Choice[];
  /** What these options and this many players add up to. */
  forecast(options: Options, count: number): string;
  /** Why a count within the limits will not do, if it will not. */
  objection?(options: Options, count: number): string | undefined;
  /** Where the seated pair's head-to-head record is to be found. */
  discipline(options: Options): string;
}
