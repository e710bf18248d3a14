import * as v from 'valibot';
import type { Bout } from '$lib/core/bout';
import type { GameRecord } from '$lib/core/game-record';
import { sure, unwrap } from '$lib/core/result';
import { matchParser } from '$lib/core/schema';
import { recordKeyOf } from '$lib/core/seat';
import { isolated } from '$lib/language/format';
import { GESTURES, keyOf, type Gesture } from './gestures';
import {
  lengthName,
  LENGTHS,
  otherSide,
  replay,
  roundNumber,
  SIDES,
  type RpsslMatch,
  type Side,
} from './replay';

export const TITLE = 'Rock Paper Scissors Spock Lizard';
export const DISCIPLINE = 'throws';

export const throwSchema = v.object({
  type: v.literal('throw'),
  seat: v.picklist(SIDES),
  gesture: v.picklist(GESTURES),
});

const EMOJI: Record<Gesture, string> = {
  rock: '✊',
  paper: '✋',
  scissors: '✌️',
  Spock: '🖖',
  lizard: '🦎',
};

export function boutOf(match: RpsslMatch): Bout {
  const { rounds, winner } = unwrap(replay(match));
  return {
    matchId: match.id,
    discipline: DISCIPLINE,
    playedAt: match.playedAt,
    sides: SIDES.map((side) => ({
      key: recordKeyOf(sure(match.players[side])),
      name: sure(match.players[side]).name,
      verdict: side === winner ? 'win' : 'loss',
      place: side === winner ? 1 : 2,
      log: rounds.map(({ throws }) => keyOf(throws[side])).join(''),
    })),
  };
}

export const rpsslRecord: GameRecord<RpsslMatch> = {
  game: 'rpssl',
  title: TITLE,
  route: 'rpssl',
  parse: matchParser('rpssl', v.object({ rounds: v.picklist(LENGTHS) }), throwSchema, replay),
  boutsOf: (match) => [boutOf(match)],

  statusOf(match) {
    if (unwrap(replay(match)).winner !== undefined) return 'finished';
    return match.facts.some(({ seat }) => match.players[seat]?.kind !== 'computer')
      ? 'underway'
      : 'untouched';
  },

  outlineOf(match) {
    const { tally, winner } = unwrap(replay(match));
    const nameOf = (side: Side): string => isolated(sure(match.players[side]).name);
    const format = lengthName(match.settings.rounds);
    if (winner === undefined) {
      return {
        headline: `${nameOf(0)} ${tally[0]} – ${tally[1]} ${nameOf(1)}`,
        note: `Round ${roundNumber(tally)} of ${match.settings.rounds}`,
        format,
      };
    }
    const loser = otherSide(winner);
    return {
      headline: `${nameOf(winner)} wins`,
      note: `${tally[winner]} – ${tally[loser]} against ${nameOf(loser)}`,
      format,
    };
  },

  placingsOf(match) {
    const duel = unwrap(replay(match));
    const winner = sure(duel.winner);
    return [winner, otherSide(winner)].map((seat, index) => {
      const gestures = duel.rounds.map(({ throws }) => throws[seat]);
      return {
        seat,
        place: index + 1,
        verdict: seat === winner ? 'win' : 'loss',
        score: duel.tally[seat],
        remark: '',
        detail: gestures.join(' '),
        grid: gestures.map((gesture) => EMOJI[gesture]),
      };
    });
  },
};
