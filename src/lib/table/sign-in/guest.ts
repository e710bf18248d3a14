import type { Assist } from '$lib/core/assist';
import { tidied } from '$lib/core/names';
import { avatarNumber, withAssist, type Persona } from '$lib/core/profile';
import type { Seat } from '$lib/core/seat';

/** A guest with an empty name, whom the line-up will number and give an avatar. */
export function unnamedGuest(assist?: Assist): Seat {
  return withAssist<Seat>(
    { kind: 'guest', name: '', statement: '', avatar: avatarNumber(0) },
    assist,
  );
}

/**
 * The guest that a form stands for, when it sets an assist and signs nobody in: it has no
 * statement, and either no name or that of the guest in the seat.
 */
export function guestFrom(typed: Persona, occupant?: Seat): Seat | undefined {
  const guest = occupant?.kind === 'guest' ? occupant : undefined;
  const setsAssist = (typed.assist ?? 'none') !== 'none' || guest?.assist !== undefined;
  if (!setsAssist || tidied(typed.statement) !== '') return undefined;
  const name = tidied(typed.name);
  if (name === guest?.name) return withAssist(guest, typed.assist);
  return name === '' ? unnamedGuest(typed.assist) : undefined;
}
