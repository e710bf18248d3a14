import type { Day } from '$lib/core/day';
import { dailyNumber } from '$lib/games/hoops/rules/daily-course';
import { t } from '$lib/language';

/** "Daily #12". A day before the first has no number. */
export function dayName(day: Day): string {
  const number = dailyNumber(day);
  return number > 0 ? t('hoops.dailyNumber', { number }) : t('daily.title');
}
