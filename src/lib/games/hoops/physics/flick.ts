import { sure } from '$lib/core/result';
import type { Flick } from './aim';
import { RADIANS } from './court';

/** Where a pointer was, in CSS pixels, and when, in milliseconds. */
export interface Sample {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

/** CSS pixels a millisecond that make a power of 1. A CSS pixel is much the same on any phone. */
export const FULL_SPEED = 1.3;

const SHORTEST_RISE = 40;
const SLOWEST = 0.12;
const WIDEST = 60;
/** A pointer that rests this long before it lifts was dragged, not flicked. */
const LONGEST_REST = 300;
/** The speed is taken over this last share of the rise, once the thumb has got going. */
const MEASURED = 0.6;

/**
 * Reads a stroke as a flick, or gives nothing for a tap, a drag or a downward move. It measures by
 * distance and by the events' own times, so the rate of samples and of frames makes no difference.
 */
export function readFlick(samples: readonly Sample[], liftedAt: number): Flick | undefined {
  const last = samples.at(-1);
  if (!last) return undefined;
  const stroke = samples.slice(
    0,
    samples.findLastIndex(({ x, y }) => x !== last.x || y !== last.y) + 2,
  );
  const end = sure(stroke.at(-1));
  const start = stroke.reduce((lowest, sample) => (sample.y >= lowest.y ? sample : lowest));
  const rise = start.y - end.y;
  if (rise < SHORTEST_RISE || liftedAt - end.time > LONGEST_REST) return undefined;

  const line = end.y + rise * MEASURED;
  const index = stroke.findLastIndex(({ y }) => y >= line);
  const [before, after] = [sure(stroke[index]), sure(stroke[index + 1])];
  const crossedAt =
    before.time + ((after.time - before.time) * (before.y - line)) / (before.y - after.y);

  const angle = Math.atan2(end.x - start.x, rise);
  const speed = (rise * MEASURED) / Math.cos(angle) / Math.max(1, end.time - crossedAt);
  if (speed < SLOWEST || Math.abs(angle) > WIDEST * RADIANS) return undefined;
  return { power: speed / FULL_SPEED, direction: angle / RADIANS };
}
