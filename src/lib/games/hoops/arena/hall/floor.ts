import type { Camera } from './camera';
import type { Palette } from './palette';
import { layoutOf, type Layout, type Pen } from './layout';
import { CIRCLE, COURT, KEY, LINES, PLANKS, type Shape } from './markings';
import { downward, faded, glow, rightward } from './shading';
import { padOf } from './stanchion';

const MAPLE = '#e9b571';
const GRAIN = '#5a2808';

function fill(pen: Pen, camera: Camera, colour: string, shape: Shape): void {
  pen.fillStyle = colour;
  pen.beginPath();
  camera.trace(pen, shape);
  pen.fill();
}

/** The varnish mirrors the boards, the lights and the stanchion. */
function paintGloss(
  pen: Pen,
  camera: Camera,
  { floor, boards, unit }: Layout,
  palette: Palette,
): void {
  const mirrored = 1.5 * boards.height;
  pen.fillStyle = downward(pen, floor.top, floor.top + mirrored, [
    [0, faded(palette.night, 0.8)],
    [0.1, faded(palette.regular, 0.5)],
    [1, faded(palette.regular, 0)],
  ]);
  pen.fillRect(0, floor.top, floor.width, mirrored);

  for (let out = 0.48 * unit; out < floor.width / 2; out += 0.62 * unit) {
    for (const x of [floor.width / 2 - out, floor.width / 2 + out]) {
      glow(
        pen,
        [x, floor.top + 0.4 * floor.height],
        [0.11 * unit, 0.45 * floor.height],
        palette.white,
        0.3,
      );
    }
  }

  const pad = padOf(camera);
  const foot = pad.top + pad.height;
  pen.fillStyle = downward(pen, foot, foot + 0.8 * pad.height, [
    [0, faded(palette.card, 0.6)],
    [1, faded(palette.apron, 0)],
  ]);
  pen.fillRect(pad.left, foot, pad.width, pad.height);
  glow(pen, [pad.left + pad.width / 2, foot], [pad.width, 0.05 * unit], palette.night, 0.9);
}

/** The light pools under the hoop, and falls away toward the edges and the buttons. */
function paintFalloff(pen: Pen, { floor }: Layout, { night, white }: Palette): void {
  const { top, width, height } = floor;
  glow(pen, [width / 2, top + 0.3 * height], [0.5 * width, 0.35 * height], white, 0.16);
  for (const shade of [
    rightward(pen, 0, width, [
      [0, faded(night, 0.35)],
      [0.25, faded(night, 0)],
      [0.75, faded(night, 0)],
      [1, faded(night, 0.35)],
    ]),
    downward(pen, top, top + height, [
      [0.55, faded(night, 0)],
      [1, faded(night, 0.5)],
    ]),
  ]) {
    pen.fillStyle = shade;
    pen.fillRect(0, top, width, height);
  }
}

export function paintFloor(pen: Pen, camera: Camera, palette: Palette): void {
  const layout = layoutOf(camera);
  const { top, width, height } = layout.floor;
  pen.fillStyle = palette.apron;
  pen.fillRect(0, top, width, height);
  fill(pen, camera, MAPLE, COURT);
  fill(pen, camera, palette.paint, KEY);
  fill(pen, camera, palette.apron, CIRCLE);
  for (const { shape, darkness } of PLANKS) fill(pen, camera, faded(GRAIN, darkness), shape);
  for (const line of LINES) fill(pen, camera, palette.white, line);
  paintGloss(pen, camera, layout, palette);
  paintFalloff(pen, layout, palette);
}
