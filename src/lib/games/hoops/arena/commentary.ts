import { capitalised } from '$lib/language/format';
import { faultsOf, type Fault } from '../physics/aim';
import { spotOf } from '../physics/court';
import { isSwish } from '../physics/staging';
import type { Ball } from '../rules/turn';
import type { Landing } from './timeline';

/** A second fault smaller than this is not worth a mention. */
const NOTABLE = 10;

function faultText({ side, centimetres }: Fault): string {
  return `${side} by ${centimetres < 100 ? `${centimetres} cm` : `${(centimetres / 100).toFixed(1)} m`}`;
}

/** A few words on a shot. Where aim counts, a miss says why and by how much. */
export function commentOn(
  { flight, release }: Landing,
  ball: Ball,
  run: number,
  isAimed: boolean,
): string {
  if (flight.made) {
    if (run >= 3) return `${run} in a row!`;
    return isSwish(flight) ? 'Swish!' : 'Rattles in!';
  }
  const [main, second] = faultsOf(spotOf(ball.station), release);
  if (isAimed)
    return capitalised(
      [main, ...(second.centimetres >= NOTABLE ? [second] : [])].map(faultText).join(', '),
    );
  return main.centimetres < 20 ? 'Rattles out' : capitalised(main.side);
}
