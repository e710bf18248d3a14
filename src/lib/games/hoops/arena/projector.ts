import { sure } from '$lib/core/result';
import type { Spot } from '../physics/court';
import { Camera, type Size } from './camera';
import { drawForeground } from './foreground';
import { drawHall } from './hall';
import { paletteOf, type Palette } from './palette';
import type { Timeline } from './timeline';

/** Finer pixels than this cost frames and show nothing. */
const SHARPEST = 2;

/** Draws a timeline on two canvases, and only for as long as something moves. */
export class Projector {
  readonly #hall: CanvasRenderingContext2D;
  readonly #foreground: CanvasRenderingContext2D;
  readonly #palette: Palette;
  readonly #timeline: Timeline;
  #size: Size = { width: 0, height: 0 };
  #drawn: { spot: Spot; run: number; camera: Camera } | undefined;
  #frame: number | undefined;

  constructor(hall: HTMLCanvasElement, foreground: HTMLCanvasElement, timeline: Timeline) {
    this.#hall = sure(hall.getContext('2d') ?? undefined);
    this.#foreground = sure(foreground.getContext('2d') ?? undefined);
    this.#palette = paletteOf(hall);
    this.#timeline = timeline;
  }

  resize(size: Size): void {
    const ratio = Math.min(SHARPEST, devicePixelRatio);
    for (const pen of [this.#hall, this.#foreground]) {
      Object.assign(pen.canvas, {
        width: Math.round(size.width * ratio),
        height: Math.round(size.height * ratio),
      });
      pen.scale(ratio, ratio);
    }
    this.#size = size;
    this.#drawn = undefined;
    this.#draw(performance.now());
  }

  /** Call when there may be something new to show. */
  wake(): void {
    this.#frame ??= requestAnimationFrame(() => {
      const now = performance.now();
      this.#frame = undefined;
      if (this.#timeline.advance(now)) this.wake();
      this.#draw(now);
    });
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  #draw(now: number): void {
    if (this.#size.width === 0 || this.#size.height === 0) return;
    const spot = this.#timeline.spotAt(now);
    const { run } = this.#timeline;
    if (this.#drawn?.spot !== spot || this.#drawn.run !== run) {
      this.#drawn = { spot, run, camera: new Camera(spot, this.#size) };
      drawHall(this.#hall, this.#drawn.camera, this.#palette, run);
    }
    drawForeground(
      this.#foreground,
      this.#drawn.camera,
      this.#palette,
      this.#timeline.foregroundAt(now),
    );
  }
}
