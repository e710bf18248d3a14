import { avatarNumber } from '$lib/core/profile';
import { isUnnamed, type Seat } from '$lib/core/seat';

/** "Player 1", "Player 2" and so on, as in a line-up. */
export function numberedGuest(number: number): Seat {
  const avatar = avatarNumber(number - 1);
  return { kind: 'guest', name: `Player ${number}`, statement: '', avatar, isUnnamed: true };
}

/** Whoever played last. Of a whole table, it is the first person who has a name. */
export function lastShooter(lastTable: readonly Seat[]): Seat {
  const people = lastTable.filter(({ kind }) => kind !== 'computer');
  return people.find((seat) => !isUnnamed(seat)) ?? people[0] ?? numberedGuest(1);
}
