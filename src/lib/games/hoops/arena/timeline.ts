import { seededRandom } from '$lib/core/random';
import { sure } from '$lib/core/result';
import { spotOf, type Spot } from '../physics/court';
import { fly, STEP, type Contact, type Flight } from '../physics/flight';
import { stageShot } from '../physics/staging';
import { runOf, type Ball, type Release, type Shot } from '../rules/turn';
import type { Foreground } from './foreground';

export interface Landing {
  readonly index: number;
  readonly flight: Flight;
  readonly release: Release;
}

export interface Spectator {
  released(): void;
  touched(contact: Contact): void;
  /** A ball's outcome is now plain to see. Balls land in the order that they were shot. */
  landed(landing: Landing): void;
}

/** Milliseconds between balls that are queued, and how fast they fly. */
const PACES = {
  live: { gap: 0, speed: 1.15 },
  computer: { gap: 380, speed: 1.4 },
  rush: { gap: 95, speed: 2 },
} as const;
export type Pace = keyof typeof PACES;

const PICK_UP = 160;
const WALK = 320;
/** Steps for which the camera stays on a station's last ball after it is decided. */
const LINGER = 0.3 / STEP;

interface Flying extends Landing {
  readonly ball: Ball;
  readonly heat: number;
  readonly startedAt: number;
  readonly speed: number;
  step: number;
}

/** From 0 to 1. The third make in a row starts the glow. */
const heatOf = (shots: readonly Shot[]): number => Math.min(1, Math.max(0, (runOf(shots) - 2) / 3));

/** Plays out shots that are already decided and stored. It draws nothing, and keeps no clock. */
export class Timeline {
  readonly #spectator: Spectator;
  readonly #seed: number;
  #balls: readonly Ball[];
  #shots: readonly Shot[] = [];
  #pace: Pace = 'live';
  #released: number;
  #landed: number;
  #releasedAt = -Infinity;
  #flying: Flying[] = [];
  #walk: { from: Spot; station: number; startedAt: number };

  /** The first `shown` balls are not flown again. `seed` varies how Classic shots look. */
  constructor(balls: readonly Ball[], shown: number, seed: number, spectator: Spectator) {
    this.#balls = balls;
    this.#released = this.#landed = shown;
    this.#seed = seed;
    this.#spectator = spectator;
    const station = this.#stationOf(shown);
    this.#walk = { from: spotOf(station), station, startedAt: -Infinity };
  }

  /** Whether every shot so far has been seen to land. */
  get isCaughtUp(): boolean {
    return this.#landed >= this.#shots.length;
  }

  /** The run of makes that has been seen. */
  get run(): number {
    return runOf(this.#shots.slice(0, this.#landed));
  }

  follow(balls: readonly Ball[], shots: readonly Shot[], pace: Pace): void {
    this.#balls = balls;
    this.#shots = shots;
    this.#pace = pace;
  }

  /** Moves on to this time, and says whether anything is still moving. */
  advance(now: number): boolean {
    const { gap } = PACES[this.#pace];
    while (this.#released < this.#shots.length && now - this.#releasedAt >= gap) {
      // Keeping to the schedule, rather than to the frames, holds the pace on a slow phone.
      const isQueued =
        gap > 0 &&
        this.#flying.some(({ index }) => index === this.#released - 1) &&
        now - this.#releasedAt < 4 * gap;
      this.#release(isQueued ? this.#releasedAt + gap : now);
      this.#spectator.released();
    }

    for (const flying of this.#flying) {
      const step = Math.floor(((now - flying.startedAt) * flying.speed) / 1000 / STEP);
      for (const contact of flying.flight.contacts) {
        if (contact.step > flying.step && contact.step <= step)
          this.#spectator.touched(contact.with);
      }
      flying.step = step;
      if (flying.index === this.#landed && step >= flying.flight.decidedAt) this.#land(flying);
    }
    this.#flying = this.#flying.filter(
      ({ index, step, flight }) => index >= this.#landed || step < flight.path.length,
    );

    const latest = this.#flying.at(-1);
    const isWatching =
      latest && (latest.step < latest.flight.decidedAt + LINGER || !this.isCaughtUp);
    this.#walkTo(this.#stationOf(isWatching ? this.#released - 1 : this.#released), now);
    return this.#flying.length > 0 || !this.isCaughtUp || now - this.#walk.startedAt < WALK;
  }

  /** Lands every ball at once. */
  finish(): void {
    while (this.#released < this.#shots.length) this.#release(-Infinity);
    for (const flying of this.#flying) if (flying.index >= this.#landed) this.#land(flying);
    this.#flying = [];
    this.#releasedAt = -Infinity;
    const station = this.#stationOf(this.#released);
    this.#walk = { from: spotOf(station), station, startedAt: -Infinity };
  }

  /** Where the camera stands. */
  spotAt(now: number): Spot {
    const { from, station, startedAt } = this.#walk;
    const to = spotOf(station);
    const gone = (now - startedAt) / WALK;
    if (gone >= 1) return to;
    const mix = (key: keyof Spot): number => to[key] + (from[key] - to[key]) * (1 - gone) ** 2;
    return { distance: mix('distance'), around: mix('around'), bearing: mix('bearing') };
  }

  foregroundAt(now: number): Foreground {
    const rack = this.#balls
      .slice(this.#released, this.#released + 5)
      .filter(({ station }) => station === this.#walk.station);
    return {
      airborne: this.#flying,
      rack,
      pickedUp: Math.min(1, (now - Math.max(this.#releasedAt, this.#walk.startedAt)) / PICK_UP),
      heat: heatOf(this.#shots.slice(0, this.#landed)),
    };
  }

  #stationOf(index: number): number {
    return sure(this.#balls[index] ?? this.#balls.at(-1)).station;
  }

  #walkTo(station: number, now: number): void {
    if (station !== this.#walk.station)
      this.#walk = { from: this.spotAt(now), station, startedAt: now };
  }

  #release(startedAt: number): void {
    const index = this.#released++;
    const ball = sure(this.#balls[index]);
    const { made, release } = sure(this.#shots[index]);
    const spot = spotOf(ball.station);
    const real = release && { release, flight: fly(spot, release) };
    // The stored outcome is the truth, even if the physics has changed since.
    const shown =
      real?.flight.made === made ? real : stageShot(spot, made, seededRandom(this.#seed + index));
    const heat = heatOf(this.#shots.slice(0, this.#landed));
    this.#flying.push({
      ...shown,
      index,
      ball,
      heat,
      startedAt,
      speed: PACES[this.#pace].speed,
      step: 0,
    });
    this.#releasedAt = startedAt;
  }

  #land(flying: Flying): void {
    this.#landed++;
    this.#spectator.landed(flying);
  }
}
