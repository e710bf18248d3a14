import { t } from '$lib/language';
import type { Outline } from '$lib/ui/results/report';
import { progressOf, type Settlement } from '../rules/replay';
import { stakeLine, verdictOf } from './words';

export function outlineOf(settlement: Settlement): Outline {
  const { players, settings } = settlement;
  const format = t('settle.title');
  const note = settings.stake
    ? stakeLine(settings.stake)
    : t('settle.people', { count: players.length });
  if (progressOf(settlement).loser === undefined) return { headline: format, note, format };
  const { id, player } = verdictOf(settlement);
  return { headline: t(id, { player }), note, format };
}
