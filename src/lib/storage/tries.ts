// The tries that have been used, and the bouts that came of them.
import type { Bout } from '$lib/core/bout';
import type { Day } from '$lib/core/day';
import { problemOf } from '$lib/core/result';
import { recordKeyOf, type Seat } from '$lib/core/seat';
import { isSamePerson, tryBy, type Try } from '$lib/core/try';
import { pendingWrites, read } from './access.svelte';
import { withDatabase } from './connection';
import { gamesKnown } from './games';
import { allBouts, type Listing } from './lists';
import { inTime } from './patience';
import { savedProfiles } from './profiles.svelte';
import { tryIn } from './store-try';
import { dailiesList, dayList } from './summary';

/** The tries that the database does not have yet. */
function pendingTries(): Try[] {
  return pendingWrites().flatMap((write) => {
    if (write.type === 'saveMatch') return tryIn(write.match) ?? [];
    return (write.type === 'discardMatch' && write.usedTry) || [];
  });
}

export async function allTries(): Promise<Listing<Try>> {
  const stored = await read(withDatabase((database) => database.getAll('tries')));
  const tries = [...(stored.ok ? stored.value : []), ...pendingTries()];
  const items = [...new Map(tries.map((used) => [used.id, used])).values()];
  return { items, problem: problemOf(stored) };
}

/** A person's try of a day, if it is known to be used. */
export async function usedTry(seat: Seat, day: Day): Promise<Try | undefined> {
  const reading = withDatabase((database) => database.getAllFromIndex('tries', 'day', day));
  const [stored] = await Promise.all([read(inTime(reading)), gamesKnown()]);
  const wanted = tryBy(seat, day, '');
  return [...(stored.ok ? stored.value : []), ...pendingTries()].find(
    (used) => used.day === day && isSamePerson(used, wanted, savedProfiles()),
  );
}

/** A person's scored Dailies, oldest first. A saved player's include those of a guest of their name. */
export async function dailiesOf(seat: Seat): Promise<Listing<Bout>> {
  const keys = new Set([recordKeyOf(seat), '']);
  const lists = await Promise.all(
    [...keys].map((key) => allBouts(dailiesList({ key, name: seat.name }))),
  );
  return {
    items: lists.flatMap(({ items }) => items).sort((a, b) => a.playedAt - b.playedAt),
    problem: lists.find(({ problem }) => problem)?.problem,
  };
}

/** Everybody's scored Dailies of one day, oldest first. */
export function dailiesOn(day: Day): Promise<Listing<Bout>> {
  return allBouts(dayList(day));
}
