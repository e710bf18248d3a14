/**
 * The kinds of screen that a match can be left on. A state that is one carries its name as a tag.
 * The facts alone cannot tell them apart, since moving on from a scorecard adds no fact.
 */
export const BOOKMARKS = [
  /** Someone is to shoot or to pick. */
  'move',
  /** A scorecard or a reveal. */
  'outcome',
  /** The winner of a match within a larger one. */
  'winner',
  /** The standings between two such matches. */
  'board',
  /** The end. A match is offered on home until this has been seen. */
  'result',
] as const;

export type Bookmark = (typeof BOOKMARKS)[number];

/** Whether the table had moved on from the latest scorecard or reveal. */
export function isPastOutcome(bookmark: Bookmark | undefined): boolean {
  return bookmark !== undefined && bookmark !== 'outcome';
}
