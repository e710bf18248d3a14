import * as v from 'valibot';
import { graphemesOf, tidied, UNITS_PER_GRAPHEME } from '$lib/core/names';

export const USUAL_STAKES = ['coffee', 'bill', 'dishes', 'drive'] as const;
export const LONGEST_STAKE = 60;

const MOST_UNITS = LONGEST_STAKE * UNITS_PER_GRAPHEME;

/** What the loser owes: one of the usual things, or whatever was typed. */
export type Stake =
  | { readonly kind: (typeof USUAL_STAKES)[number] }
  | { readonly kind: 'typed'; readonly text: string };

export function fitsStake(text: string): boolean {
  return text.length <= MOST_UNITS && graphemesOf(text).length <= LONGEST_STAKE;
}

/** An empty field means that nothing is at stake. */
export function typedStake(typed: string): Stake | undefined {
  const text = tidied(typed);
  return text ? { kind: 'typed', text } : undefined;
}

export const stakeSchema: v.GenericSchema<Stake> = v.union([
  v.object({ kind: v.picklist(USUAL_STAKES) }),
  v.object({
    kind: v.literal('typed'),
    text: v.pipe(v.string(), v.nonEmpty(), v.check(fitsStake)),
  }),
]);
