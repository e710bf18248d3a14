import { profileWithId, type Persona, type Profile } from './profile';
import type { Thumbs } from './thumb';

/**
 * Who sits in a match. It copies the persona, so that a match outlives a deleted profile. Each game
 * has its own levels of computer.
 */
export type Seat = Persona &
  (
    | { readonly kind: 'profile'; readonly id: string }
    | { readonly kind: 'guest'; readonly thumbs?: Thumbs }
    | { readonly kind: 'computer'; readonly level: string }
  );

export const COMPUTER: Persona = {
  name: 'Computer',
  statement: 'You cannot beat a computer!',
  avatar: 'robot',
};

/** Records know the machine by this key, which no profile's id can be. */
export const COMPUTER_KEY = '@computer';

export function seatOf({ id, name, statement, avatar, assist }: Profile): Seat {
  return { kind: 'profile', id, name, statement, avatar, ...(assist && { assist }) };
}

export function computerSeat(level: string): Seat {
  return { kind: 'computer', level, ...COMPUTER };
}

/** Whose record a seat's results go to. A guest has none. */
export function recordKeyOf(seat: Seat): string {
  if (seat.kind === 'profile') return seat.id;
  return seat.kind === 'computer' ? COMPUTER_KEY : '';
}

/**
 * The seats under their players' present names and avatars. The statement and the assist stay as
 * they were. Where a rename would give two seats one name, as when someone becomes "Computer",
 * the match keeps the names that it was played under.
 */
export function withProfiles(
  seats: readonly Seat[],
  profiles: readonly Profile[],
): readonly Seat[] {
  const renamed = seats.map((seat) => {
    const profile = seat.kind === 'profile' && profileWithId(profiles, seat.id);
    return profile ? { ...seat, id: profile.id, name: profile.name, avatar: profile.avatar } : seat;
  });
  return new Set(renamed.map(({ name }) => name)).size === seats.length ? renamed : seats;
}

/** The seats with their players' present statements, for a match that is still to be won. */
export function withStatements(seats: readonly Seat[], profiles: readonly Profile[]): Seat[] {
  return seats.map((seat) => {
    const profile = seat.kind === 'profile' && profileWithId(profiles, seat.id);
    return profile ? { ...seat, statement: profile.statement } : seat;
  });
}

/** The same people for a new match. Someone whose profile is gone plays as a guest. */
export function seatsAgain(seats: readonly Seat[], profiles: readonly Profile[]): Seat[] {
  return withStatements(withProfiles(seats, profiles), profiles).map((seat) =>
    seat.kind === 'profile' && !profileWithId(profiles, seat.id)
      ? { kind: 'guest', name: seat.name, statement: '', avatar: seat.avatar, assist: seat.assist }
      : seat,
  );
}
