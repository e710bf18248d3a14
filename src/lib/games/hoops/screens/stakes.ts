import type { Prospect, Target } from '../rules/ranking';
import { roundName, type Round } from '../rules/rounds';
import { pointsLeft, scoreOf, type Turn } from '../rules/turn';

/** A round's name, with what a shoot-off plays for. */
export function roundTitle(round: Round): string {
  if (!round.isShootOff || round.stage === 'final') return roundName(round);
  return round.places === 1
    ? 'Shoot-off for 1 place in the final'
    : `Shoot-off for ${round.places} places in the final`;
}

/** Stands in for a target while too few have shot to fill the places. */
export function placesSentence(places: number): string {
  return places === 1 ? 'The best goes through' : `The best ${places} go through`;
}

const PRIZES: Record<Target['prize'], { toGo: (points: number) => string; reached: string }> = {
  lead: { toGo: (points) => `${points} more to lead`, reached: 'in the lead' },
  win: { toGo: (points) => `${points} more to win`, reached: 'that wins it' },
  inLine: {
    toGo: (points) => `${points} more to be in line for the final`,
    reached: 'in line for the final',
  },
  final: {
    toGo: (points) => `${points} more to reach the final`,
    reached: 'through to the final',
  },
};

function progressOf(turn: Turn, { score, prize }: Target): string {
  const needed = score + 1 - scoreOf(turn);
  const left = pointsLeft(turn);
  if (needed <= 0) return PRIZES[prize].reached;
  if (needed <= left) return PRIZES[prize].toGo(needed);
  if (needed > left + 1) return 'out of reach';
  return left > 0 ? 'must make the rest to tie' : 'tied';
}

/** What the shooter still needs: "25 to beat · 4 more to win". */
export function chaseSentence(turn: Turn, target: Target): string {
  return `${target.score} to beat · ${progressOf(turn, target)}`;
}

export const PROSPECTS: Record<Prospect, string> = {
  through: 'Through to the final',
  inLine: 'In line for the final',
  tied: 'Tied for a place in the final',
  out: 'Misses the final',
};
