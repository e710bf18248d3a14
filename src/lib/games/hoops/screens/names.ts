import { t } from '$lib/language';
import type { Station } from '../rules/course';
import type { Round } from '../rules/rounds';

export function roundName({ stage, isShootOff }: Round): string {
  return t('hoops.nameOfRound', { stage, isShootOff });
}

export function stationName({ holds }: Station): string {
  return holds === 'starry' ? t('hoops.nameOfStarry') : t('hoops.nameOfRack', { rack: holds });
}
