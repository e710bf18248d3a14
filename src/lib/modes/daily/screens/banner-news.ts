import type { Day } from '$lib/core/day';
import { identityOf } from '$lib/core/seat';
import { t } from '$lib/language';
import type { BannerNews, DayRecords } from '$lib/runtime/definition';
import { scoresOf, streakOf, type Scores } from '../rules/days';
import { lastShooter } from '../rules/shooter';
import { dayName } from './day-name';

/** What home says of today. A try that is spent has no score if it was abandoned or deleted. */
export function bannerNews(scores: Scores, today: Day, isSpent: boolean): BannerNews {
  const score = scores.get(today)?.score;
  const streak = streakOf(scores, today);
  return {
    get title() {
      return dayName(today);
    },
    get line() {
      const fresh = t(isSpent ? 'daily.homeSpent' : 'daily.homeLine');
      const state = score === undefined ? fresh : t('daily.homeScored', { score });
      return streak > 0 ? t('daily.homeStreak', { state, streak }) : state;
    },
    isDone: isSpent || score !== undefined,
  };
}

/** The news of whoever the Daily would play as. */
export async function bannerOf(today: Day, records: DayRecords): Promise<BannerNews> {
  const seat = lastShooter(records.lastTable());
  const [bouts, isSpent] = await Promise.all([
    records.dailiesOf(seat),
    records.hasSpentTry(seat, today),
  ]);
  return bannerNews(scoresOf(bouts, identityOf(seat)), today, isSpent);
}
