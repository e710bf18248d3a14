import { sure } from '$lib/core/result';
import type { Spot } from '../physics/court';
import { Camera, type Size } from './camera';
import { drawForeground } from './foreground';
import { drawHall, FIRST_CHEER } from './hall';
import { paletteOf, type Palette } from './palette';
import { SlowFrames } from './slow-frames';
import type { Timeline } from './timeline';

/** Finer pixels than this cost frames and show nothing. */
const SHARPEST = 2;

/** Shared, so that each turn need not find it out again. */
const slowFrames = new SlowFrames();

/** Draws a timeline on two canvases, and only for as long as something moves. */
export class Projector {
  readonly #hall: CanvasRenderingContext2D;
  readonly #foreground: CanvasRenderingContext2D;
  readonly #palette: Palette;
  readonly #timeline: Timeline;
  #size: Size = { width: 0, height: 0 };
  #drawn: { spot: Spot; run: number; ratio: number; camera: Camera } | undefined;
  #frame: number | undefined;

  constructor(hall: HTMLCanvasElement, foreground: HTMLCanvasElement, timeline: Timeline) {
    this.#hall = sure(hall.getContext('2d') ?? undefined);
    this.#foreground = sure(foreground.getContext('2d') ?? undefined);
    this.#palette = paletteOf(hall);
    this.#timeline = timeline;
  }

  resize(size: Size): void {
    this.#size = size;
    this.#drawn = undefined;
    this.#draw(performance.now(), false);
  }

  /** Call when there may be something new to show. */
  wake(): void {
    this.#frame ??= requestAnimationFrame(() => {
      const now = performance.now();
      this.#frame = undefined;
      const isMoving = this.#timeline.advance(now);
      if (isMoving) this.wake();
      this.#draw(now, isMoving && slowFrames.isTooMuch);
      // The pixels are painted after this callback, and before the next task.
      if (isMoving && !slowFrames.isTooMuch)
        setTimeout(() => slowFrames.note(performance.now() - now));
    });
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  #sharpen(pen: CanvasRenderingContext2D, ratio: number): void {
    const width = Math.round(this.#size.width * ratio);
    const height = Math.round(this.#size.height * ratio);
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  }

  /** A `light` frame has coarse pixels, and its camera cuts to a station instead of walking. */
  #draw(now: number, light: boolean): void {
    if (this.#size.width === 0 || this.#size.height === 0) return;
    const ratio = Math.min(light ? 1 : SHARPEST, devicePixelRatio);
    const spot = this.#timeline.spotAt(light ? Infinity : now);
    const makes = this.#timeline.run;
    const run = makes < FIRST_CHEER ? 0 : makes;
    if (this.#drawn?.spot !== spot || this.#drawn.run !== run || this.#drawn.ratio < ratio) {
      this.#drawn = { spot, run, ratio, camera: new Camera(spot, this.#size) };
      this.#sharpen(this.#hall, ratio);
      drawHall(this.#hall, this.#drawn.camera, this.#palette, run);
    }
    this.#sharpen(this.#foreground, ratio);
    drawForeground(
      this.#foreground,
      this.#drawn.camera,
      this.#palette,
      this.#timeline.foregroundAt(now),
    );
  }
}
