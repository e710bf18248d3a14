import type { Bout } from '$lib/core/bout';
import type { Status } from '$lib/core/game-record';
import type { Match } from '$lib/core/match';
import { COMPUTER_KEY, recordKeyOf } from '$lib/core/seat';
import { recordFor } from '$lib/games/catalogue';

/** A list's name, then when the match was played, then its id. */
export type ListKey = [string, number, string];

/** A cache of what lists and records need from a match. It can be rebuilt and is never exported. */
export interface Summary {
  readonly id: string;
  readonly lists: ListKey[];
  readonly bouts: readonly Bout[];
}

/** Narrows the finished matches. */
export interface Filter {
  readonly route?: string;
  /** A record key. */
  readonly player?: string;
}

export const UNDERWAY: Status = 'underway';
export const BLANK: Status = 'blank';
export const UNREADABLE = 'unreadable';

export function finishedList({ route = '', player = '' }: Filter = {}): string {
  return `${route}/${player}`;
}

export function againstComputerList(player: string): string {
  return `${player}${COMPUTER_KEY}`;
}

export function summaryOf(match: Match): Summary {
  const { id, playedAt } = match;
  const record = recordFor(match);
  const status = record.statusOf(match);
  if (status !== 'finished') return { id, lists: [[status, playedAt, id]], bouts: [] };

  const players = new Set(['', ...match.players.map(recordKeyOf)]);
  const names = [...players].flatMap((player) => [
    finishedList({ player }),
    finishedList({ route: record.route, player }),
  ]);
  if (players.has(COMPUTER_KEY)) {
    names.push(
      ...match.players.flatMap((seat) =>
        seat.kind === 'profile' ? againstComputerList(seat.id) : [],
      ),
    );
  }
  return { id, lists: names.map((name) => [name, playedAt, id]), bouts: record.boutsOf(match) };
}

export function unreadableSummary(id: string): Summary {
  return { id, lists: [[UNREADABLE, 0, id]], bouts: [] };
}
