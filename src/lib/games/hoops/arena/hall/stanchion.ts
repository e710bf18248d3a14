import { BOARD } from '../../physics/court';
import type { Camera, Seen } from './camera';
import type { Palette } from './palette';
import type { Box, Pen } from './layout';
import { downward, faded, rightward } from './shading';

/** Metres behind the rim's centre at which the post stands. */
const POST = -1.95;
const ARM_HEIGHT = 3.12;

const at = (camera: Camera, y: number, z = POST): Seen => camera.project({ x: 0, y, z });

function upright(camera: Camera, width: number, from: number, to: number): Box {
  const { x, y, scale } = at(camera, to);
  return {
    left: x - (width * scale) / 2,
    top: y,
    width: width * scale,
    height: at(camera, from).y - y,
  };
}

/** The padded base. */
export function padOf(camera: Camera): Box {
  return upright(camera, 0.66, 0, 0.95);
}

export function stanchionOf(camera: Camera): Box {
  const pad = padOf(camera);
  const { x, y, scale } = at(camera, ARM_HEIGHT + 0.15, BOARD.back);
  const left = Math.floor(Math.min(pad.left, x - 0.1 * scale));
  const right = Math.ceil(Math.max(pad.left + pad.width, x + 0.1 * scale));
  const top = Math.floor(y);
  return { left, top, width: right - left, height: Math.ceil(pad.top + pad.height) - top };
}

function paintSteel(pen: Pen, joints: readonly Seen[], width: number, colour: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.beginPath();
  for (const { x, y } of joints) pen.lineTo(x, y);
  pen.stroke();
}

function paintPadding(pen: Pen, { left, top, width, height }: Box, palette: Palette): void {
  const { paint, night, white } = palette;
  pen.beginPath();
  pen.roundRect(left, top, width, height, [0.16 * width, 0.16 * width, 2, 2]);
  for (const coat of [
    paint,
    rightward(pen, left, left + width, [
      [0, faded(night, 0.3)],
      [0.14, faded(white, 0.2)],
      [0.4, faded(paint, 0)],
      [0.8, faded(night, 0.2)],
      [1, faded(night, 0.6)],
    ]),
    downward(pen, top, top + height, [
      [0, faded(white, 0.25)],
      [0.08, faded(paint, 0)],
      [1, faded(night, 0.35)],
    ]),
  ]) {
    pen.fillStyle = coat;
    pen.fill();
  }
}

/** Words, and the font family to write them in. */
export interface Lettering {
  readonly text: string;
  readonly family: string;
}

export function paintStanchion(
  pen: Pen,
  camera: Camera,
  palette: Palette,
  { text, family }: Lettering,
): void {
  const { scale } = at(camera, 0);
  const arm = [
    at(camera, 1),
    at(camera, 2.7),
    at(camera, ARM_HEIGHT - 0.1, POST + 0.45),
    at(camera, ARM_HEIGHT, BOARD.back),
  ];

  paintSteel(pen, arm, 0.15 * scale, palette.card);
  paintSteel(pen, arm, 0.1 * scale, palette.raised);
  paintSteel(pen, arm, 0.025 * scale, faded(palette.lilac, 0.22));

  const pad = padOf(camera);
  paintPadding(pen, upright(camera, 0.32, 0.9, 1.95), palette);
  paintPadding(pen, pad, palette);
  pen.font = `italic 800 ${0.31 * pad.width}px ${family}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = palette.white;
  pen.fillText(text, pad.left + pad.width / 2, pad.top + pad.height / 2, 0.82 * pad.width);
}
