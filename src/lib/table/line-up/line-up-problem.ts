import type { TextProblem } from '$lib/core/names';

/** Why a line-up cannot start, or a list of names cannot be seated. Seats and indexes count from 0. */
export type LineUpProblem =
  | {
      readonly code: 'notCount' | 'belowLimit' | 'aboveLimit';
      readonly fewest: number;
      readonly most: number;
    }
  | { readonly code: 'tooFewForOptions' | 'noFreeSeat' | 'emptyList' }
  | { readonly code: 'computersNameTaken'; readonly seat: number }
  | { readonly code: 'longList'; readonly count: number; readonly most: number }
  | {
      readonly code: 'badName';
      readonly index: number;
      readonly start: string;
      readonly reason: TextProblem;
    }
  | { readonly code: 'repeatedName'; readonly name: string };
