// A person has one scored try a day. That it was used is noted apart from the match that used it.
import type { Day } from './day';
import { profileWithId, type Profile } from './profile';
import { identityOf, type Seat } from './seat';

export interface Try {
  /** The id of the match that used it, which may be gone. */
  readonly id: string;
  readonly day: Day;
  /** See `recordKeyOf`. */
  readonly key: string;
  readonly name: string;
}

export function tryBy(seat: Seat, day: Day, id: string): Try {
  return { id, day, ...identityOf(seat) };
}

/** Saved players are told apart by their ids. A guest is known only by name. */
export function isSamePerson(
  one: Pick<Try, 'key' | 'name'>,
  other: Pick<Try, 'key' | 'name'>,
  profiles: readonly Profile[],
): boolean {
  if (!one.key || !other.key) return one.name === other.name;
  const idOf = (key: string): string => profileWithId(profiles, key)?.id ?? key;
  return idOf(one.key) === idOf(other.key);
}
