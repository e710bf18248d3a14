import { t } from '$lib/language';
import { faultsOf, type Fault } from '../physics/aim';
import { isSwish } from '../physics/staging';
import type { Landing } from './timeline';

/** Centimetres. A second fault smaller than this is not worth a mention. */
const NOTABLE = 10;
/** Centimetres. A miss by less than this has hit the rim. */
const NEAR_MISS = 20;

function distanceOf({ centimetres }: Fault): string {
  return centimetres < 100
    ? t('arena.centimetres', { centimetres })
    : t('arena.metres', { metres: centimetres / 100 });
}

/** A few words on a shot. Where aim counts, a miss says why and by how much. */
export function commentOn(
  { ball, flight, release }: Landing,
  run: number,
  isAimed: boolean,
): string {
  if (flight.made) {
    if (run >= 3) return t('arena.run', { run });
    return t(isSwish(flight) ? 'arena.swish' : 'arena.rattlesIn');
  }
  const [main, second] = faultsOf(ball.station.spot, release);
  const { side } = main;
  if (!isAimed)
    return main.centimetres < NEAR_MISS ? t('arena.rattlesOut') : t('arena.miss', { side });
  const distance = distanceOf(main);
  if (second.centimetres < NOTABLE) return t('arena.missBy', { side, distance });
  return t('arena.missByBoth', {
    side,
    distance,
    secondSide: second.side,
    secondDistance: distanceOf(second),
  });
}
