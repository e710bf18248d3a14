import { makeSheet } from '$lib/records/csv';
import type { Report } from './report';

/** One match as CSV: a row for each player, and a column for each round. */
export function resultSheet({ rows, rounds }: Report): string {
  return makeSheet([
    ['place', 'player', 'result', 'score', ...rounds.map(({ code }) => code)],
    ...rows.map(({ seat, place, player, verdict, score }) => [
      place,
      player.name,
      verdict,
      score,
      ...rounds.map(({ cells }) => cells[seat]?.code ?? cells[seat]?.shown ?? ''),
    ]),
  ]);
}
