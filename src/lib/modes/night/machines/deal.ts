// Who is in which team while the line-up is still changing.
import * as v from 'valibot';
import { countOf } from '$lib/core/lists';
import type { Seat } from '$lib/core/seat';
import { TEAMS, type Team } from '../rules/night';

const dealSchema = v.array(v.tuple([v.string(), v.picklist(TEAMS)]));

/** A deal as a line-up's option. It goes by name, so it survives a change of seats. */
export function dealText(seats: readonly Seat[], teams: readonly Team[]): string {
  return JSON.stringify(seats.map(({ name }, seat) => [name, teams[seat]]));
}

function readDeal(text: string): Map<string, Team> {
  try {
    return new Map(v.parse(dealSchema, JSON.parse(text)));
  } catch {
    return new Map();
  }
}

/**
 * The team of each seat. Those named in the deal stay where it put them, and each of the others
 * goes to the smaller team. If that leaves a team empty, everyone is dealt afresh.
 */
export function teamsOf(seats: readonly Seat[], deal = ''): Team[] {
  const placed = readDeal(deal);
  const teams = seats.map(({ name }) => placed.get(name));
  const sizeOf = (team: Team): number => countOf(teams, (each) => each === team);
  const dealt = teams.map((team, seat) => (teams[seat] = team ?? (sizeOf(1) < sizeOf(0) ? 1 : 0)));
  return placed.size > 0 && TEAMS.some((team) => sizeOf(team) === 0) ? teamsOf(seats) : dealt;
}

/** Moves a seat to the other team. The last of a team changes places with someone instead. */
export function withMove(teams: readonly Team[], seat: number): Team[] {
  const [from, to]: [Team, Team] = teams[seat] === 0 ? [0, 1] : [1, 0];
  const moved = teams.with(seat, to);
  return moved.includes(from) ? moved : moved.with(teams.lastIndexOf(to), from);
}
