import { range } from '$lib/core/lists';
import { sure, unwrap } from '$lib/core/result';
import { counted, isolated } from '$lib/language/format';
import type { CareerMoment } from '$lib/records/moments';
import { raritySentence } from './odds';
import { rankingOf, type Rank } from './ranking';
import { replay, type HoopsMatch } from './replay';
import { shootingOf } from './stats';
import { MISS, scorecardOf, scoreOf, turnAfter } from './turn';

const COMEBACK = 5;
const MOST_PERFECT_RACKS = 3;

export const personalBestMoment: CareerMoment = ({ id, name }, bouts) => {
  const before = shootingOf(bouts.slice(0, -1), id);
  const { best } = shootingOf(bouts.slice(-1), id);
  return before.scores.length > 0 && best > before.best
    ? `A personal best for ${isolated(name)}: ${best}`
    : undefined;
};

/** The most that the winner trailed the runner-up by, ball for ball. */
function deficitOf(winner: Rank, runnerUp?: Rank): number {
  const own = winner.turns.findLast(({ round }) => !round.isShootOff);
  const other = runnerUp?.turns.find(({ round }) => round === own?.round);
  if (!own || !other || runnerUp?.place === 1) return 0;
  return Math.max(
    ...range(own.turn.balls.length).map(
      (count) => scoreOf(turnAfter(other.turn, count)) - scoreOf(turnAfter(own.turn, count)),
    ),
  );
}

/** What a finished match's own facts have to boast of. */
export function momentsOf(match: HoopsMatch): string[] {
  const ranking = rankingOf(unwrap(replay(match)));
  const winner = sure(ranking[0]);
  const nameOf = ({ seat }: Rank): string => isolated(sure(match.players[seat]).name);

  const perfectRacks = ranking.flatMap((rank) => {
    const racks = rank.turns
      .flatMap(({ turn }) => scorecardOf(turn))
      .filter(({ marks }) => marks.length > 1 && !marks.includes(MISS));
    if (racks.length === 0) return [];
    return `${racks.length === 1 ? 'A perfect rack' : counted(racks.length, 'perfect rack')} for ${nameOf(rank)}`;
  });
  const deficit = deficitOf(winner, ranking[1]);

  return [
    ...(deficit >= COMEBACK
      ? [`A comeback: ${nameOf(winner)} was ${deficit} behind the pace`]
      : []),
    ...perfectRacks.slice(0, MOST_PERFECT_RACKS),
    ...(match.settings.style === 'classic' && winner.turns.length > 0
      ? [raritySentence(winner.score)]
      : []),
  ];
}
