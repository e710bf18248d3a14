import { range } from '$lib/core/lists';
import { avatarNumber } from '$lib/core/profile';
import type { Seat } from '$lib/core/seat';

export const FEWEST = 2;
export const MOST = 8;

/** Seats for people who give no names. Each stores its avatar's code where a name would be. */
export function animals(count: number): Seat[] {
  return range(count)
    .map(avatarNumber)
    .map((avatar) => ({ kind: 'guest', name: avatar, statement: '', avatar, isAnimal: true }));
}
