import type { GameRecord } from '$lib/core/game-record';
import { MATCH_VERSION, type Match } from '$lib/core/match';
import { refuse, sure, type Result } from '$lib/core/result';
import { hoopsRecord } from '$lib/games/hoops/rules/record';
import { rpsslRecord } from '$lib/games/rpssl/rules/record';
import { tournamentRecord } from '$lib/modes/tournament/rules/record';

/** Every kind of match. Storage, backups, History and home know the games only through this. */
export const GAMES: readonly GameRecord[] = [hoopsRecord, rpsslRecord, tournamentRecord];

export function recordFor(match: Pick<Match, 'game'>): GameRecord {
  return sure(GAMES.find(({ game }) => game === match.game));
}

/** Checks anything that was stored or imported, whole, before it is used. */
export function parseMatch(data: unknown): Result<Match> {
  if (typeof data !== 'object' || data === null) return refuse('it is not a record');
  if ('version' in data && typeof data.version === 'number' && data.version > MATCH_VERSION) {
    return refuse('a newer version of Shoot! made it');
  }
  const record = GAMES.find(({ game }) => 'game' in data && data.game === game);
  return record ? record.parse(data) : refuse('it is of a game that this version does not know');
}
