import { sure } from '$lib/core/result';
import { t } from '$lib/language';
import type { Station } from '../rules/course';
import type { Round } from '../rules/rounds';

export function roundName({ stage, isShootOff }: Round): string {
  return t('hoops.nameOfRound', { stage, isShootOff });
}

/** A scorecard's row: "Rack 2", or "Spots 4–7". */
export function rowName(stations: readonly Station[]): string {
  const first = sure(stations[0]);
  return first.holds === 'single'
    ? t('hoops.nameOfSpots', { from: first.number, to: first.number + stations.length - 1 })
    : stationName(first);
}

export function stationName(station: Station): string {
  if (station.holds === 'single') return t('hoops.nameOfSpot', { number: station.number });
  const { holds } = station;
  return holds === 'starry' ? t('hoops.nameOfStarry') : t('hoops.nameOfRack', { rack: holds });
}
