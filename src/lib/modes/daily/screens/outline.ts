import { outlineOf as outlineOfTurn } from '$lib/games/hoops/screens/outline';
import { t } from '$lib/language';
import type { Outline } from '$lib/ui/results/report';
import { turnMatchOf, type DailyMatch } from '../rules/daily';
import { dayName } from './day-name';

export function outlineOf(match: DailyMatch): Outline {
  const { day, isPractice } = match.settings;
  const daily = dayName(day);
  return {
    headline: outlineOfTurn(turnMatchOf(match)).headline,
    note: isPractice ? t('daily.practiceOf', { daily }) : daily,
    format: t('daily.title'),
  };
}
