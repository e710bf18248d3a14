import { sure } from '$lib/core/result';
import type { Fixture } from './fixtures';
import type { Tournament } from './replay';

/** The seat of the person who is next to pick in a fixture. There is none between two computers. */
export function holderOf({ players }: Tournament, { seats, throws }: Fixture): number | undefined {
  const lockedIn = throws.length % 2 === 1 ? throws.at(-1)?.seat : undefined;
  return seats.find((seat, side) => side !== lockedIn && players[sure(seat)]?.kind !== 'computer');
}
