import { BALL_RADIUS, RADIANS, RELEASE_HEIGHT, RIM, type Point, type Spot } from '../physics/court';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A place on the screen, with the pixels that a metre takes there. */
export interface Seen {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

const BEHIND = 1.75;
const EYE_HEIGHT = 2.58;
const NEAREST = 0.4;
/** Pixels. On a short screen the view widens, so that the hoop stays below the score. */
const SCOREBOARD = 260;

/** Looks over the shooter's hands. The hoop stands at the spot's bearing on any size of screen. */
export class Camera {
  readonly size: Size;
  /** The ball in hand. */
  readonly hand: Seen & { readonly radius: number };
  readonly horizon: number;
  readonly #focal: number;
  readonly #sin: number;
  readonly #cos: number;
  readonly #distance: number;
  readonly #sidestep: number;
  readonly #centre: number;

  constructor({ distance, around, bearing }: Spot, size: Size) {
    const isWide = size.width > size.height;
    const fitted = isWide
      ? 1.15 * size.height
      : Math.min(0.87 * size.height, 1.3 * Math.max(200, size.height - SCOREBOARD));
    const focal = Math.min(2.1 * size.width, fitted);
    const [near, far] = [focal / BEHIND, focal / (BEHIND + distance)];
    const handY = size.height * (isWide ? 0.86 : 0.785);
    const climb = (EYE_HEIGHT - RELEASE_HEIGHT) * near + (RIM.height - EYE_HEIGHT) * far;
    const lean = climb * Math.tan(bearing * RADIANS);

    this.size = size;
    this.horizon = handY - (EYE_HEIGHT - RELEASE_HEIGHT) * near;
    this.hand = { x: size.width / 2, y: handY, scale: near, radius: BALL_RADIUS * near };
    this.#focal = focal;
    this.#sin = Math.sin(around * RADIANS);
    this.#cos = Math.cos(around * RADIANS);
    this.#distance = distance + BEHIND;
    this.#sidestep = lean / (near - far);
    this.#centre = size.width / 2 + this.#sidestep * near;
  }

  /** Metres in front of the eye. */
  depthOf({ x, z }: Point): number {
    return this.#distance - x * this.#sin - z * this.#cos;
  }

  sees(point: Point): boolean {
    return this.depthOf(point) >= NEAREST;
  }

  project(point: Point): Seen {
    const scale = this.#focal / Math.max(NEAREST, this.depthOf(point));
    const across = point.x * this.#cos - point.z * this.#sin - this.#sidestep;
    return {
      x: this.#centre + across * scale,
      y: this.horizon + (EYE_HEIGHT - point.y) * scale,
      scale,
    };
  }

  /** Adds a polygon to a path, less whatever of it is behind the eye. */
  trace(pen: CanvasPath, corners: readonly Point[]): void {
    const visible = corners.flatMap((from, index) => {
      const to = corners[(index + 1) % corners.length] ?? from;
      const kept = this.sees(from) ? [from] : [];
      if (this.sees(from) === this.sees(to)) return kept;
      const share = (NEAREST - this.depthOf(from)) / (this.depthOf(to) - this.depthOf(from));
      return [
        ...kept,
        {
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
          z: from.z + (to.z - from.z) * share,
        },
      ];
    });
    visible
      .map((corner) => this.project(corner))
      .forEach(({ x, y }, index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
    pen.closePath();
  }
}
