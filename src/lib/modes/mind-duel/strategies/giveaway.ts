import { habitBehind, type Observation } from '$lib/games/rpssl/strategies/noticing';
import { isReadable } from '../rules/reading';
import { foreseenIn, roundsOf, wasForeseen, type MindDuel } from '../rules/replay';

/** The habit that gave a player away. Nothing did, unless they were readable. */
export function giveawayIn(match: MindDuel): Observation | undefined {
  if (!isReadable(foreseenIn(match))) return undefined;
  const rounds = roundsOf(match);
  return habitBehind(
    rounds,
    rounds.flatMap((round, index) => (wasForeseen(round) ? index : [])),
  );
}
