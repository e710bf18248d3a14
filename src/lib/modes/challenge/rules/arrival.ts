// What a link means on this phone, given what is stored here. Nothing in this file stores anything.
import type { Bookmark } from '$lib/core/bookmark';
import { dayOf } from '$lib/core/day';
import type { Match } from '$lib/core/match';
import { sure } from '$lib/core/result';
import { seatsAgain, type Seat } from '$lib/core/seat';
import type { Lookup, Services } from '$lib/core/services';
import { sourceOf, type Challenge, type SentTurn } from '$lib/games/hoops/link/challenge';
import { sentTurnOf } from '$lib/games/hoops/link/from-match';
import { checksumOf } from '$lib/games/hoops/link/link';
import type { HoopsMatch } from '$lib/games/hoops/rules/replay';
import { turnMatchOf as dailyTurnMatchOf, type DailyMatch } from '$lib/modes/daily/rules/daily';
import { FRIEND, SENDER, turnMatchOf, type Answer, type ChallengeMatch } from './challenge';

export interface Playable {
  readonly match: ChallengeMatch;
  readonly bookmark?: Bookmark;
}

export interface Arrival {
  /** The id of the link's match. */
  readonly matchId: string;
  /** That match, if the link has been accepted before. */
  readonly known?: Playable;
  /** Who sent the challenge, if it was sent from this phone. */
  readonly sender?: Seat;
}

/** A turn's balls. Names are left out, so that a link is the same after someone is renamed. */
function ballsOf(turn: SentTurn | undefined): string {
  return turn?.shots.map(({ made, release }) => [made, release.speed, release.yaw]).join() ?? '';
}

function turnIn(match: Match, seat: number): SentTurn | undefined {
  if (match.game === 'daily') return sentTurnOf(dailyTurnMatchOf(match as DailyMatch), seat);
  if (match.game === 'challenge') return sentTurnOf(turnMatchOf(match as ChallengeMatch), seat);
  return match.game === 'hoops' ? sentTurnOf(match as HoopsMatch, seat) : undefined;
}

/** Each friend's answer has its own id. That of an abandoned or deleted match is never used again. */
async function placeOf(services: Services, { id, turns }: Challenge): Promise<Arrival> {
  const stem = `link-${checksumOf(id)}${checksumOf(turns.map(ballsOf).join())}`;
  for (let count = 1; ; count++) {
    const matchId = `${stem}-${count}`;
    const found = await services.lookUp(matchId);
    if (found === 'free') return { matchId };
    if (found !== 'spent') return { matchId, known: found as Playable };
  }
}

function holds(found: Lookup | undefined, seat: number, turn?: SentTurn): found is Playable {
  return typeof found === 'object' && ballsOf(turnIn(found.match, seat)) === ballsOf(turn);
}

export async function arrivalOf(services: Services, challenge: Challenge): Promise<Arrival> {
  const [sent, answer] = challenge.turns;
  const going = await placeOf(services, { ...challenge, turns: [sure(sent)] });
  const isAnsweredHere = !answer || holds(going.known, FRIEND, answer);
  const place = isAnsweredHere ? going : await placeOf(services, challenge);
  const { matchId, seat } = sourceOf(challenge);
  const source = await services.lookUp(matchId);
  if (!holds(source, seat, sent)) return place;
  const [sender] = seatsAgain([sure(source.match.players[seat])], services.profiles());
  return { ...place, sender };
}

/** How the friend answers, or else the try that they must finish first. */
export type Reply =
  | { readonly answer: Answer; readonly turn?: SentTurn; readonly unfinished?: undefined }
  | { readonly unfinished: Match };

export async function replyOf(
  services: Services,
  { settings: { day } }: Challenge,
  friend: Seat,
): Promise<Reply> {
  if (!day) return { answer: 'turn' };
  const used = await services.usedTry(friend, day);
  if (!used?.match) return { answer: !used && day === dayOf(services.now()) ? 'try' : 'practice' };
  const turn = turnIn(used.match, used.match.game === 'challenge' ? FRIEND : SENDER);
  return turn ? { answer: 'earlier', turn } : { unfinished: used.match };
}
