import { sure } from '$lib/core/result';
import { challengeSettings, type Challenge } from '$lib/games/hoops/link/challenge';
import { sentTurnOf } from '$lib/games/hoops/link/from-match';
import { FRIEND, seatHere, SENDER, turnMatchOf, type ChallengeMatch } from './challenge';

/** What a finished challenge sends back. On the sender's own phone, nothing. */
export function replyLinkOf(match: ChallengeMatch): Challenge | undefined {
  if (seatHere(match) === SENDER) return undefined;
  return {
    id: match.settings.linkId,
    settings: challengeSettings(match.settings),
    turns: [SENDER, FRIEND].map((seat) => sure(sentTurnOf(turnMatchOf(match), seat))),
  };
}
