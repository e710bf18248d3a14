import { parseName } from '$lib/core/names';
import { freeAvatar, profileNamed, type Profile } from '$lib/core/profile';
import { asNamed, seatOf, type Seat } from '$lib/core/seat';
import type { Found, LeftOut } from './reading';

export interface ListedSeats {
  readonly seats: readonly Seat[];
  readonly leftOut: readonly LeftOut[];
}

/** The people that a list seats. A saved name brings its profile, and the rest are guests. */
export function listedSeats(found: Found, profiles: readonly Profile[]): ListedSeats {
  const names = new Set<string>();
  const refused: LeftOut[] = [];
  for (const text of found.names) {
    const name = parseName(text);
    if (!name.ok)
      refused.push({ text, reason: name.problem.code === 'noLetter' ? 'noLetter' : 'tooLong' });
    else if (names.has(name.value)) refused.push({ text, reason: 'repeated' });
    else names.add(name.value);
  }

  const taken: Seat[] = profiles.filter(({ name }) => names.has(name)).map(seatOf);
  const seats = [...names].map((name): Seat => {
    const profile = profileNamed(profiles, name);
    if (profile) return seatOf(profile);
    const guest: Seat = { kind: 'guest', name, statement: '', avatar: freeAvatar(taken) };
    taken.push(guest);
    return asNamed(guest);
  });
  return { seats, leftOut: [...refused, ...found.leftOut] };
}
