import { t } from '$lib/language';
import type { Badge } from '$lib/ui/results/badge';
import { makeReport, type Report } from '$lib/ui/results/report';
import { outlineOf } from './outline';
import { roundColumnsOf } from './round-columns';
import { tournamentRecord } from '../rules/record';
import { scheduleOf, type Tournament } from '../rules/replay';
import { resultsOf } from '../rules/table';

function badgeFor(isWin: boolean): Badge {
  return isWin
    ? { colour: 'lizard', letter: t('tournament.winLetter'), emoji: '✅' }
    : { colour: 'rock', letter: t('tournament.lossLetter'), emoji: '❌' };
}

function remarkFor(hasWithdrawn: boolean, walkovers: number): string {
  if (hasWithdrawn) return t('common.withdrew');
  return walkovers > 0 ? t('tournament.plusWalkovers', { count: walkovers }) : '';
}

export function reportOf(tournament: Tournament): Report {
  const schedule = scheduleOf(tournament);
  const rows = tournamentRecord.placingsOf(tournament).map((placing) => {
    const { played, walkovers } = resultsOf(schedule, placing.seat);
    return {
      ...placing,
      remark: remarkFor(placing.verdict === 'withdrew', walkovers),
      badges: played.map((isWin) => [badgeFor(isWin)]),
    };
  });
  return makeReport(
    tournament,
    { title: t('rpssl.title'), ...outlineOf(tournament) },
    rows,
    roundColumnsOf(tournament),
  );
}
