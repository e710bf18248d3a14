// Who played last. It is a small note of its own, so that a line-up never reads the history.
import * as v from 'valibot';
import type { Match } from '$lib/core/match';
import type { Profile } from '$lib/core/profile';
import { recentAfter, recentFirst } from '$lib/core/recent';
import { seatSchema } from '$lib/core/schema';
import { seatsAgain, withProfiles, type Seat } from '$lib/core/seat';
import { attempt } from './attempt';
import { formerPlayers, savedProfiles } from './profiles.svelte';

const KEY = 'shoot.lastTable';

const note = v.object({
  matchId: v.optional(v.string()),
  seats: v.array(seatSchema()),
  recent: v.array(v.string()),
});

function stored(): v.InferOutput<typeof note> {
  const found = attempt(() => v.parse(note, JSON.parse(localStorage.getItem(KEY) ?? '')));
  return found ?? { seats: [], recent: [] };
}

/** The seats of the latest match that was started, as those people are today. */
export function lastTable(): Seat[] {
  return seatsAgain(withProfiles(stored().seats, formerPlayers()), savedProfiles());
}

/** Those who played lately, and then the rest in the order given. */
export function profilesRecentFirst(profiles = savedProfiles()): Profile[] {
  return recentFirst(profiles, stored().recent);
}

/** Animals stand for nobody in particular, so a table of them is not noted. */
export function noteTable({ id: matchId, players: seats }: Match): void {
  if (seats.some((seat) => seat.kind === 'guest' && seat.isAnimal)) return;
  const recent = recentAfter(stored().recent, seats);
  attempt(() => localStorage.setItem(KEY, JSON.stringify({ matchId, seats, recent })));
}

/** Follows a change to a match's seats, if that match is the latest. */
export function noteReseating(match: Match): void {
  if (stored().matchId === match.id) noteTable(match);
}

export function forgetLastTable(): void {
  attempt(() => localStorage.removeItem(KEY));
}
