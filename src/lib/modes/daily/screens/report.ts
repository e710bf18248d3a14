import { reportOf as reportOfTurn } from '$lib/games/hoops/screens/report';
import { t } from '$lib/language';
import type { Report } from '$lib/ui/results/report';
import { turnMatchOf, type DailyMatch } from '../rules/daily';

export function reportOf(match: DailyMatch): Report {
  const report = reportOfTurn(turnMatchOf(match));
  return match.settings.isPractice ? { ...report, note: t('daily.notCounted') } : report;
}
