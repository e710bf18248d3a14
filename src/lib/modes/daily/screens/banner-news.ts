import type { Day } from '$lib/core/day';
import { t } from '$lib/language';
import { streakOf, type Scores } from '../rules/days';
import { dayName } from './day-name';

export interface BannerNews {
  readonly title: string;
  readonly line: string;
  readonly isDone: boolean;
}

/** What home says of today. A try that is spent has no score if it was abandoned or deleted. */
export function bannerNews(scores: Scores, today: Day, isSpent: boolean): BannerNews {
  const score = scores.get(today)?.score;
  const streak = streakOf(scores, today);
  const fresh = t(isSpent ? 'daily.homeSpent' : 'daily.homeLine');
  const state = score === undefined ? fresh : t('daily.homeScored', { score });
  return {
    title: dayName(today),
    line: streak > 0 ? t('daily.homeStreak', { state, streak }) : state,
    isDone: isSpent || score !== undefined,
  };
}
