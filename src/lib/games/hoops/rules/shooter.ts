import type { Strategy } from '$lib/core/player';
import { oneOf, type Random } from '$lib/core/random';
import type { Level } from '$lib/core/seat';
import { wobblyFlick, type Flick, type Wobble } from '../physics/aim';
import { spotOf } from '../physics/court';
import { RACKS, type Ball, type Rack } from './turn';

export interface ShooterView {
  /** None, while the money rack is still to choose. */
  readonly nextBall?: Ball;
}

/** Classic takes no notice of the flick. */
export type Move =
  | { readonly type: 'rack'; readonly rack: Rack }
  | { readonly type: 'shot'; readonly flick?: Flick };

const ROOKIE: Wobble = { power: 0.12, direction: 5 };
const WOBBLES: Partial<Record<Level, Wobble>> = {
  pro: { power: 0.08, direction: 3.4 },
  legend: { power: 0.055, direction: 2.4 },
};

/** A computer flicks like anyone else. Its level is how steady its thumb is. */
export function computerShooter(level: Level, random: Random): Strategy<ShooterView, Move> {
  return ({ nextBall }) =>
    nextBall
      ? {
          type: 'shot',
          flick: wobblyFlick(spotOf(nextBall.station), WOBBLES[level] ?? ROOKIE, random),
        }
      : { type: 'rack', rack: oneOf(random, RACKS) };
}
