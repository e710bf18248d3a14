import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import type { Definition } from '$lib/runtime/definition';
import type { DailyMatch } from './rules/daily';
import { dailyRecord } from './rules/record';
import { bannerOf } from './screens/banner-news';
import { outlineOf } from './screens/outline';

export const daily: Definition<DailyMatch> = {
  record: dailyRecord,
  title: () => t('daily.title'),
  outlineOf,
  bannerOf,
  loadPlay: async () => (await withMessages(import('./play'))).play,
  loadHistory: async () => (await withMessages(import('./history'))).history,
};
