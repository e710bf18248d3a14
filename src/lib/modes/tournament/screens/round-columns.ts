import { t } from '$lib/language';
import type { RoundColumn } from '$lib/ui/results/report';
import type { Fixture } from '../rules/fixtures';
import { scheduleOf, type Tournament } from '../rules/replay';

function cellOf({ status, seats, winner, score }: Fixture, seat: number): RoundColumn['cells'][0] {
  if (status === 'bye') return { shown: t('tournament.bye'), code: 'bye' };
  const isWin = winner === seat;
  if (status !== 'played' || !score)
    return { shown: t('print.walkover', { isWin }), code: isWin ? 'walkover' : 'withdrew' };
  const [own, other] = seats[0] === seat ? score.tally : [score.tally[1], score.tally[0]];
  return {
    shown: t('common.score', { first: own, second: other }),
    code: `${isWin ? 'won' : 'lost'} ${own}-${other}`,
  };
}

export function roundColumnsOf(tournament: Tournament): RoundColumn[] {
  const { fixtures } = scheduleOf(tournament);
  return [...new Set(fixtures.map(({ round }) => round))].map((round) => ({
    code: `round ${round + 1}`,
    title: t('print.round', { number: round + 1 }),
    cells: tournament.players.map((_, seat) => {
      const fixture = fixtures.find((each) => each.round === round && each.seats.includes(seat));
      return fixture && cellOf(fixture, seat);
    }),
  }));
}
