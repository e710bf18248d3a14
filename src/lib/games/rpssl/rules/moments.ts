import { sure, unwrap } from '$lib/core/result';
import { isolated } from '$lib/language/format';
import { otherSide, replay, winsNeeded, type RpsslMatch } from './replay';

/** What a finished match's own facts have to boast of. */
export function momentsOf(match: RpsslMatch): string[] {
  const duel = unwrap(replay(match));
  const winner = sure(duel.winner);
  const loser = otherSide(winner);
  const name = isolated(sure(match.players[winner]).name);
  const brink = duel.rounds.find(
    ({ tally }) =>
      tally[loser] === winsNeeded(match.settings.rounds) - 1 && tally[loser] > tally[winner],
  );
  if (brink) return [`A comeback: ${name} was ${brink.tally[winner]} – ${brink.tally[loser]} down`];
  return duel.tally[loser] === 0 ? [`A clean sweep for ${name}`] : [];
}
