import { t } from '$lib/language';
import type { Station } from '../rules/course';
import type { Round } from '../rules/rounds';

export function roundName({ stage, isShootOff }: Round): string {
  return t('hoops.nameOfRound', { stage, isShootOff });
}

export function stationName(station: Station): string {
  if (station.holds === 'single') return t('hoops.nameOfSpot', { number: station.number });
  const { holds } = station;
  return holds === 'starry' ? t('hoops.nameOfStarry') : t('hoops.nameOfRack', { rack: holds });
}
