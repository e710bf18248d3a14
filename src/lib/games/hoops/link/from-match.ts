import { sure, unwrap } from '$lib/core/result';
import { countedAssist } from '../rules/counted-assist';
import { replay, type HoopsMatch } from '../rules/replay';
import { challengeId, challengeSettings, type Challenge, type SentTurn } from './challenge';

/**
 * A person's finished Skill turn: in a contest, their first. There is none if they withdrew before
 * its end, or if the buzzer left balls unshot.
 */
export function sentTurnOf(match: HoopsMatch, seat: number): SentTurn | undefined {
  const { kind, name, statement, avatar } = sure(match.players[seat]);
  if (match.settings.style !== 'skill' || kind === 'computer') return undefined;
  const turn = unwrap(replay(match)).rounds[0]?.turns.find((shot) => shot.seat === seat);
  if (!turn || turn.shots.length < turn.course.balls.length) return undefined;
  const assist = countedAssist(match, seat);
  const rack = turn.course.moneyRack;
  const shots = turn.shots.map(({ made, release }) => ({ made, release: sure(release) }));
  return { name, statement, avatar, ...(assist && { assist }), ...(rack && { rack }), shots };
}

/** The challenge that a seat's turn makes, if it makes one. The same turn always makes the same. */
export function challengeFrom(match: HoopsMatch, seat: number): Challenge | undefined {
  const turn = sentTurnOf(match, seat);
  return (
    turn && {
      id: challengeId(match.id, seat),
      settings: challengeSettings(match.settings),
      turns: [turn],
    }
  );
}
