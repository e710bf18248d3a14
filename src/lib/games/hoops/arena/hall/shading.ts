import type { Pen } from './layout';

/** Colours, each at its share of the way along a gradient. */
type Stops = readonly (readonly [share: number, colour: string])[];

/** A theme colour, which is written in hexadecimal, at an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  const digits = colour.trim().slice(1);
  const long = digits.length === 3 ? digits.replace(/./g, '$&$&') : digits;
  return `#${long}${Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0')}`;
}

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [share, colour] of stops) gradient.addColorStop(share, colour);
  return gradient;
}

export function downward(pen: Pen, top: number, bottom: number, stops: Stops): CanvasGradient {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), stops);
}

/** A soft oval of light or shade, which fades to nothing at its radii. */
export function glow(
  pen: Pen,
  [x, y]: readonly [number, number],
  [across, down]: readonly [number, number],
  colour: string,
  strength: number,
): void {
  pen.save();
  pen.transform(across, 0, 0, down, x, y);
  pen.fillStyle = withStops(pen.createRadialGradient(0, 0, 0, 0, 0, 1), [
    [0, faded(colour, strength)],
    [0.45, faded(colour, strength * 0.5)],
    [1, faded(colour, 0)],
  ]);
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}
