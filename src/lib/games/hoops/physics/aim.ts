import { gaussian, type Random } from '$lib/core/random';
import {
  ARC,
  GRAVITY,
  LAUNCH_ANGLE,
  RADIANS,
  RELEASE_HEIGHT,
  RIM,
  swishSpeed,
  type Spot,
} from './court';
import type { Release } from './flight';

/** What a thumb does. */
export interface Flick {
  /** 1 is right for the top of the arc. */
  readonly power: number;
  /** Degrees right of straight up. */
  readonly direction: number;
}

/** A thumb's standard deviations: a share of the power, and degrees. */
export type Wobble = Flick;

/**
 * A swish allows about 0.4% in speed and 0.9° sideways, which no thumb can hold. These gears turn
 * a wide range of flicks into that narrow range of releases.
 */
const SPEED_GEAR = 0.075;
const YAW_GEAR = 0.22;

/** A wild flick still looks wild: the gears open up smoothly, to these limits. */
const MOST_SPEED_ERROR = 0.2;
const MOST_YAW = 20;

function geared(error: number, gear: number, knee: number, most: number): number {
  return most * Math.tanh((gear * error * (1 + (error / knee) ** 2)) / most);
}

/** To the four decimal places that are stored. */
export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

/** The flick that swishes from a spot: straight at the hoop, and harder from further away. */
export function idealFlick({ distance, bearing }: Spot): Flick {
  return { power: (distance / ARC) ** 1.25, direction: bearing };
}

/** The flick with only this share of its errors, in power and in direction. */
export function steadied(spot: Spot, flick: Flick, share: number): Flick {
  const ideal = idealFlick(spot);
  return {
    power: flick.power * share + ideal.power * (1 - share),
    direction: flick.direction * share + ideal.direction * (1 - share),
  };
}

/** Rounded as it is stored, so that the stored release is the one that flew. */
export function releaseFor(spot: Spot, flick: Flick): Release {
  const ideal = idealFlick(spot);
  return {
    speed: rounded(
      swishSpeed(spot) *
        (1 + geared(flick.power / ideal.power - 1, SPEED_GEAR, 0.45, MOST_SPEED_ERROR)),
    ),
    yaw: rounded(geared(flick.direction - ideal.direction, YAW_GEAR, 25, MOST_YAW)),
  };
}

export function wobblyFlick(spot: Spot, wobble: Wobble, random: Random): Flick {
  const ideal = idealFlick(spot);
  return {
    power: ideal.power * (1 + wobble.power * gaussian(random)),
    direction: ideal.direction + wobble.direction * gaussian(random),
  };
}

/** Milliseconds from starting the meter to its peak. It then falls for as long. */
export const METER_PEAK = 700;
const METER_POWER_PER_MS = 0.0018;

/** The meter aims by itself. Pressing early leaves the ball short, and late sends it long. */
export function meterFlick(spot: Spot, heldFor: number): Flick {
  const ideal = idealFlick(spot);
  return {
    ...ideal,
    power: ideal.power * Math.max(0, 1 + (heldFor - METER_PEAK) * METER_POWER_PER_MS),
  };
}

export interface Fault {
  readonly side: 'short' | 'long' | 'left' | 'right';
  readonly centimetres: number;
}

/** How far from the rim's centre a release would come down untouched, the larger error first. */
export function faultsOf(spot: Spot, { speed, yaw }: Release): [Fault, Fault] {
  const rise = speed * Math.sin(LAUNCH_ANGLE);
  const fall = Math.sqrt(Math.max(0, rise ** 2 - 2 * GRAVITY * (RIM.height - RELEASE_HEIGHT)));
  const reach = (speed * Math.cos(LAUNCH_ANGLE) * (rise + fall)) / GRAVITY;
  const beyond = reach * Math.cos(yaw * RADIANS) - spot.distance;
  const right = reach * Math.sin(yaw * RADIANS);
  const length: Fault = {
    side: beyond < 0 ? 'short' : 'long',
    centimetres: Math.round(Math.abs(beyond) * 100),
  };
  const line: Fault = {
    side: right < 0 ? 'left' : 'right',
    centimetres: Math.round(Math.abs(right) * 100),
  };
  return length.centimetres >= line.centimetres ? [length, line] : [line, length];
}
