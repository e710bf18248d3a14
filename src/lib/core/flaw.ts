/** Why a stored or imported record cannot be used. */
export type Flaw =
  | { readonly code: 'notRecord' | 'newer' | 'unknownGame' | 'twoSeats' | 'unfinished' }
  | { readonly code: 'badField'; readonly path: string }
  | { readonly code: 'playerCount'; readonly fewest: number; readonly most: number }
  | { readonly code: BrokenRule };

/** What is wrong with a fact that could not have happened. Any game may use `impossible`. */
export type BrokenRule =
  | 'impossible'
  | 'afterEnd'
  | 'cannotWithdraw'
  | 'rackInMidTurn'
  | 'noMoneyRack'
  | 'wrongStyle'
  | 'noClock'
  | 'impossibleTime'
  | 'thrownTwice'
  | 'noDraw'
  | 'drawnTwice';
