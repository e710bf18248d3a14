import { t } from '$lib/language';
import type { Badge } from '$lib/ui/results/badge';
import { makeReport, type Report } from '$lib/ui/results/report';
import { outlineOf } from './outline';
import { roundColumnsOf } from './round-columns';
import { tournamentRecord } from '../rules/record';
import { scheduleOf, type Tournament } from '../rules/replay';
import { resultsOf, type Results } from '../rules/table';

function badgeFor(isWin: boolean): Badge {
  return isWin
    ? { colour: 'lizard', letter: t('tournament.winLetter'), emoji: '✅' }
    : { colour: 'rock', letter: t('tournament.lossLetter'), emoji: '❌' };
}

function remarkFor({ withdrew, walkovers: count }: Results): string {
  if (count === 0) return withdrew ? t('common.withdrew') : '';
  return t(withdrew ? 'tournament.withdrewPlusWalkovers' : 'tournament.plusWalkovers', { count });
}

export function reportOf(tournament: Tournament): Report {
  const schedule = scheduleOf(tournament);
  const rows = tournamentRecord.placingsOf(tournament).map((placing) => {
    const results = resultsOf(schedule, placing.seat);
    return {
      ...placing,
      remark: remarkFor(results),
      badges: results.played.map((isWin) => [badgeFor(isWin)]),
    };
  });
  return makeReport(
    tournament,
    { title: t('rpssl.title'), ...outlineOf(tournament) },
    rows,
    roundColumnsOf(tournament),
  );
}
