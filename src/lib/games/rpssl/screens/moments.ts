import { sure } from '$lib/core/result';
import type { Services } from '$lib/core/services';
import { t } from '$lib/language';
import { careersUpTo, notableStreak } from '$lib/records/moments';
import { momentsOf } from '../rules/moments';
import { DISCIPLINE } from '../rules/record';
import type { RpsslMatch } from '../rules/replay';

/** What was notable in a finished match, and then what it meant for its players' careers. */
export function momentSentences(match: RpsslMatch, services: Pick<Services, 'boutsOf'>): string[] {
  const ofMatch = momentsOf(match).map((moment) => {
    const player = sure(match.players[moment.winner]);
    return moment.code === 'comeback'
      ? t('rpssl.comeback', { player, own: moment.own, other: moment.other })
      : t('rpssl.cleanSweep', { player });
  });
  const streaks = careersUpTo(match, match.players, DISCIPLINE, services).flatMap((career) => {
    const count = notableStreak(career);
    return count === undefined ? [] : t('moment.streak', { player: career.player, count });
  });
  return [...ofMatch, ...streaks];
}
