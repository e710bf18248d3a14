// Says where each ball and the shooter are at a given time. Every time here is in milliseconds.
import { seededRandom } from '$lib/core/random';
import { sure } from '$lib/core/result';
import type { Spot } from '../physics/court';
import { fly, STEP, type Contact, type Flight, type Release } from '../physics/flight';
import { stageShot } from '../physics/staging';
import type { Ball, Station } from '../rules/course';
import { runOf, type Shot } from '../rules/turn';

/** A ball whose outcome is now plain to see. */
export interface Landing {
  /** Its place in the turn, from 0. */
  readonly index: number;
  readonly ball: Ball;
  readonly flight: Flight;
  readonly release: Release;
}

/** A ball on its way. */
export interface Airborne {
  readonly ball: Ball;
  readonly flight: Flight;
  /** How far it has got, as an index into the flight's path. */
  readonly step: number;
  /** From 0 to 1: how much it glows. */
  readonly heat: number;
}

/** All the balls that can be seen at one time. */
export interface Foreground {
  readonly airborne: readonly Airborne[];
  /** What is left at this station. The first is in hand. */
  readonly rack: readonly Ball[];
  /** From 0 to 1: how far the next ball has come from the rack to the hand. */
  readonly pickedUp: number;
  /** From 0 to 1: how much the ball in hand glows. */
  readonly heat: number;
}

export interface TimelineListener {
  released(): void;
  touched(contact: Contact): void;
  /** Balls land in the order that they were shot. */
  landed(landing: Landing): void;
}

/** The least time between two releases, and how many times faster than life the balls fly. */
const TEMPOS = {
  live: { gap: 0, speed: 1.15 },
  computer: { gap: 380, speed: 1.4 },
  rush: { gap: 95, speed: 2 },
} as const;
export type Tempo = keyof typeof TEMPOS;

const PICK_UP = 160;
const WALK = 320;
/** The steps of flight for which the shooter still watches a ball after it is decided. */
const FOLLOW_THROUGH = 0.3 / STEP;
/** After a stall of this many gaps, the waiting balls start afresh instead of all leaving at once. */
const LONGEST_STALL = 4;
const MOST_IN_RACK = 5;

interface Flying extends Landing, Airborne {
  readonly startedAt: number;
  readonly speed: number;
  step: number;
}

interface Walk {
  readonly from: Spot;
  readonly to: Station;
  readonly startedAt: number;
}

const standingAt = (to: Station): Walk => ({ from: to.spot, to, startedAt: -Infinity });

/** The third make in a row starts the glow, and the fifth makes it full. */
const heatOf = (run: number): number => Math.min(1, Math.max(0, (run - 2) / 3));

/** A flight that ends as the shot did. The stored outcome stands, even if its release now misses. */
function flightOf(
  { made, release }: Shot,
  spot: Spot,
  seed: number,
): Pick<Landing, 'flight' | 'release'> {
  const real = release && { release, flight: fly(spot, release) };
  return real?.flight.made === made ? real : stageShot(spot, made, seededRandom(seed));
}

/** Plays out shots that are already decided and stored. It draws nothing, and keeps no clock. */
export class Timeline {
  readonly #listener: TimelineListener;
  readonly #seed: number;
  #balls: readonly Ball[];
  #shots: readonly Shot[] = [];
  #tempo: Tempo = 'live';
  #releasedCount: number;
  #landedCount: number;
  #lastReleaseAt = -Infinity;
  #flying: Flying[] = [];
  #walk: Walk;

  /** The first `seen` balls are not flown again. `seed` varies how Classic shots look. */
  constructor(balls: readonly Ball[], seen: number, seed: number, listener: TimelineListener) {
    this.#balls = balls;
    this.#releasedCount = this.#landedCount = seen;
    this.#seed = seed;
    this.#listener = listener;
    this.#walk = standingAt(this.#stationOf(seen));
  }

  /** Whether every shot so far has been seen to land. */
  get isCaughtUp(): boolean {
    return this.#landedCount >= this.#shots.length;
  }

  /** The run of makes that has been seen. */
  get run(): number {
    return runOf(this.#shots.slice(0, this.#landedCount));
  }

  /** Takes the turn as it now stands. `advance` then releases the shots that are new. */
  follow(balls: readonly Ball[], shots: readonly Shot[], tempo: Tempo): void {
    this.#balls = balls;
    this.#shots = shots;
    this.#tempo = tempo;
  }

  /** Moves on to this time, and says whether anything is still moving. */
  advance(now: number): boolean {
    this.#releaseDueBalls(now);
    this.#moveBalls(now);
    this.#walkOn(now);
    return this.#flying.length > 0 || !this.isCaughtUp || now - this.#walk.startedAt < WALK;
  }

  /** Lands every ball at once. */
  finish(): void {
    while (this.#releasedCount < this.#shots.length) this.#release(-Infinity);
    for (const flying of this.#flying) if (flying.index >= this.#landedCount) this.#land(flying);
    this.#flying = [];
    this.#lastReleaseAt = -Infinity;
    this.#walk = standingAt(this.#stationOf(this.#releasedCount));
  }

  /** Where the shooter stands. */
  spotAt(now: number): Spot {
    const { from, startedAt } = this.#walk;
    const to = this.#walk.to.spot;
    const gone = (now - startedAt) / WALK;
    if (gone >= 1) return to;
    const mix = (key: keyof Spot): number => to[key] + (from[key] - to[key]) * (1 - gone) ** 2;
    return { distance: mix('distance'), around: mix('around'), bearing: mix('bearing') };
  }

  foregroundAt(now: number): Foreground {
    const reachedAt = Math.max(this.#lastReleaseAt, this.#walk.startedAt);
    return {
      airborne: this.#flying,
      rack: this.#balls
        .slice(this.#releasedCount, this.#releasedCount + MOST_IN_RACK)
        .filter(({ station }) => station === this.#walk.to),
      pickedUp: Math.min(1, (now - reachedAt) / PICK_UP),
      heat: heatOf(this.run),
    };
  }

  /** A waiting ball leaves when it was due, not when its frame came, so a slow phone keeps up. */
  #releaseDueBalls(now: number): void {
    const { gap } = TEMPOS[this.#tempo];
    while (this.#releasedCount < this.#shots.length && now - this.#lastReleaseAt >= gap) {
      const wasWaiting =
        this.#flying.some(({ index }) => index === this.#releasedCount - 1) &&
        now - this.#lastReleaseAt < LONGEST_STALL * gap;
      this.#release(wasWaiting ? this.#lastReleaseAt + gap : now);
      this.#listener.released();
    }
  }

  #moveBalls(now: number): void {
    for (const flying of this.#flying) {
      const { contacts, decidedAt } = flying.flight;
      const step = Math.floor(((now - flying.startedAt) * flying.speed) / 1000 / STEP);
      for (const contact of contacts)
        if (contact.step > flying.step && contact.step <= step)
          this.#listener.touched(contact.with);
      flying.step = step;
      if (flying.index === this.#landedCount && step >= decidedAt) this.#land(flying);
    }
    this.#flying = this.#flying.filter(
      ({ index, step, flight }) => index >= this.#landedCount || step < flight.path.length,
    );
  }

  /** The shooter watches their latest ball land, then walks to where the next one is. */
  #walkOn(now: number): void {
    const latest = this.#flying.at(-1);
    const isWatching =
      latest && (latest.step < latest.flight.decidedAt + FOLLOW_THROUGH || !this.isCaughtUp);
    const to = this.#stationOf(isWatching ? this.#releasedCount - 1 : this.#releasedCount);
    if (to !== this.#walk.to) this.#walk = { from: this.spotAt(now), to, startedAt: now };
  }

  #stationOf(index: number): Station {
    return sure(this.#balls[index] ?? this.#balls.at(-1)).station;
  }

  #release(startedAt: number): void {
    const index = this.#releasedCount++;
    const ball = sure(this.#balls[index]);
    this.#flying.push({
      ...flightOf(sure(this.#shots[index]), ball.station.spot, this.#seed + index),
      index,
      ball,
      heat: heatOf(this.run),
      startedAt,
      speed: TEMPOS[this.#tempo].speed,
      step: 0,
    });
    this.#lastReleaseAt = startedAt;
  }

  #land(flying: Flying): void {
    this.#landedCount++;
    this.#listener.landed(flying);
  }
}
