import type { Bout, Verdict } from './bout';
import type { Match } from './match';
import type { Result } from './result';

/** A match is untouched until a person has done something in it. */
export type Status = 'untouched' | 'underway' | 'finished';

/** How one seat fared in a finished match. */
export interface Placing {
  readonly seat: number;
  readonly place: number;
  readonly verdict: Verdict | 'withdrew';
  readonly score: number;
  /** Why the place may not follow from the score: "First round", "Withdrew". Often empty. */
  readonly remark: string;
  /** The shots or throws, as text. */
  readonly detail: string;
  /** The same as emoji. */
  readonly grid: readonly string[];
}

/** A match in a few words. It tells nothing that the table has not seen. */
export interface Outline {
  /** "Bob 1 – 1 Alice", "Bob wins". */
  readonly headline: string;
  /** "Round 3 of 3", "25 – 19". */
  readonly note: string;
  /** "Classic", "Three rounds". */
  readonly format: string;
}

/** What storage, History and home need to know about one kind of match. */
export interface GameRecord<M extends Match = Match> {
  readonly game: M['game'];
  readonly title: string;
  /** The route that plays it, which History also files it under. */
  readonly route: string;
  parse(data: unknown): Result<M>;
  statusOf(match: M): Status;
  outlineOf(match: M): Outline;
  /** For a finished match, best first. */
  placingsOf(match: M): Placing[];
  /** For a finished match. */
  boutsOf(match: M): Bout[];
}
