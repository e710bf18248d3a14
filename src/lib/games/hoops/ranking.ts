import { ranked } from '$lib/core/lists';
import { sure } from '$lib/core/result';
import { contendersOf, finalistsAmong, scoreIn, type Round } from './rounds';
import { currentRound, type Settings, type Standing } from './rules';
import { scoreOf, type Turn } from './turn';

interface Played {
  readonly round: Round;
  readonly turn: Turn;
}

export interface Rank {
  readonly seat: number;
  readonly place: number;
  readonly withdrew: boolean;
  readonly isFinalist: boolean;
  /** The score of the shooter's last full turn. */
  readonly score: number;
  readonly turns: readonly Played[];
  /** The last of them that was no shoot-off. */
  readonly lastFull?: Played;
}

/** Everyone, best first: finalists by the final, the rest by the first round, leavers last. */
export function rankingOf({ rounds, withdrawn }: Standing): Rank[] {
  const final = rounds.find(({ stage }) => stage === 'final');
  const entries = sure(rounds[0]).order.map((seat) => {
    const turns = rounds.flatMap((round) =>
      round.turns.filter((turn) => turn.seat === seat).map((turn) => ({ round, turn })),
    );
    const lastFull = turns.findLast(({ round }) => !round.isShootOff);
    return {
      seat,
      turns,
      lastFull,
      withdrew: withdrawn.includes(seat),
      isFinalist: final?.order.includes(seat) ?? false,
      score: lastFull ? scoreOf(lastFull.turn) : 0,
    };
  });
  return ranked(entries, ({ seat, withdrew, isFinalist }) => {
    if (withdrew) return [-2];
    const deciding = rounds.filter(({ stage }) => (stage === 'final') === isFinalist);
    return [Number(isFinalist), ...deciding.map((round) => scoreIn(round, seat))];
  });
}

export function winnersOf(ranking: readonly Rank[]): Rank[] {
  return ranking.filter(({ place }) => place === 1);
}

/** The score that the shooter must pass, and what passing it brings. */
export interface Target {
  readonly score: number;
  readonly prize: 'lead' | 'win' | 'final';
}

export function targetOf(settings: Settings, standing: Standing): Target | undefined {
  const round = currentRound(standing);
  const contenders = contendersOf(round, standing.withdrawn);
  const scores = round.turns.filter(({ seat }) => contenders.includes(seat)).map(scoreOf);
  const isQualifying = settings.format === 'contest' && round.stage === 'opening';
  const places =
    isQualifying && !round.isShootOff ? finalistsAmong(contenders.length) : round.places;
  const isLast = scores.length === contenders.length - 1;

  scores.sort((a, b) => b - a);
  const line = scores[places - 1];
  if (line === undefined)
    return scores[0] === undefined ? undefined : { score: scores[0], prize: 'lead' };
  if (isQualifying) return { score: line, prize: 'final' };
  return { score: line, prize: isLast ? 'win' : 'lead' };
}
