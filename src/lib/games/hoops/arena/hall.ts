import { range } from '$lib/core/lists';
import { between, seededRandom } from '$lib/core/random';
import { ARC, BOARD, CORNER, RADIANS, type Point } from '../physics/court';
import type { Camera } from './camera';
import type { Palette } from './palette';

const BASELINE = -1.6;
const SIDELINE = 7.62;
const KEY = { halfWidth: 2.44, end: 4.19, circle: 1.83 };
const LINE = 0.07;
const STANDS = 10.5;
/** Darkens every other plank, through the paint too. */
const GRAIN = '#30100012';

const onFloor = (x: number, z: number): Point => ({ x, y: 0, z });
const around = (radius: number, degrees: number, z = 0): Point =>
  onFloor(radius * Math.sin(degrees * RADIANS), z + radius * Math.cos(degrees * RADIANS));
const arc = (radius: number, from: number, to: number, z = 0): Point[] =>
  range(33).map((step) => around(radius, from + ((to - from) * step) / 32, z));
const patch = (left: number, right: number, back: number, front: number): Point[] => [
  onFloor(left, back),
  onFloor(right, back),
  onFloor(right, front),
  onFloor(left, front),
];
const band = (radius: number, from: number, to: number, z = 0): Point[] => [
  ...arc(radius, from, to, z),
  ...arc(radius - LINE, to, from, z),
];

const ARC_END = Math.asin(CORNER / ARC) / RADIANS;
const PLANKS = range(13).map((index) =>
  patch(-SIDELINE + index * 1.22, -SIDELINE + index * 1.22 + 0.6, BASELINE, 13),
);
const LINES = [
  band(ARC, -ARC_END, ARC_END),
  band(KEY.circle, -180, 180, KEY.end),
  band(1.22, -90, 90),
  patch(-SIDELINE, SIDELINE, BASELINE - LINE, BASELINE),
  patch(-KEY.halfWidth, KEY.halfWidth, KEY.end - LINE, KEY.end),
  ...[-1, 1].flatMap((side) => [
    patch(side * CORNER, side * (CORNER - LINE), BASELINE, around(ARC, ARC_END).z),
    patch(side * KEY.halfWidth, side * (KEY.halfWidth + LINE), BASELINE, KEY.end),
    patch(side * SIDELINE, side * (SIDELINE + LINE), BASELINE, 13),
  ]),
];

/** The stands curve round the far side of the hoop, as seen from any station. */
const inStands = (outward: number, degrees: number, y: number): Point => ({
  ...around(STANDS + outward, degrees, 4),
  y,
});
const HOARDING = [
  ...range(41).map((step) => inStands(0, 30 + step * 7.5, 0)),
  ...range(41).map((step) => inStands(0, 330 - step * 7.5, 0.7)),
];

/** The shortest run of makes that anyone stands up for. */
export const FIRST_CHEER = 2;

const scatter = seededRandom(7);
const FANS = range(11).flatMap((row) =>
  range(150).map((seat) => ({
    at: inStands(
      0.4 + row * 0.6,
      30 + (seat + between(scatter, 0, 0.7)) * 2,
      1.05 + row * 0.52 + between(scatter, -0.07, 0.07),
    ),
    shirt: scatter() % 4,
    /** The run of makes that brings this fan to their feet. */
    risesAt: FIRST_CHEER + (scatter() % 9),
  })),
);

function fill(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  colour: string,
  ...polygons: Point[][]
): void {
  pen.fillStyle = colour;
  for (const polygon of polygons) {
    pen.beginPath();
    camera.trace(pen, polygon);
    pen.fill();
  }
}

function drawCrowd(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  palette: Palette,
  run: number,
): void {
  const shirts = [palette.paint, palette.paint, palette.warm, palette.cool, palette.money];
  const paths = shirts.map(() => new Path2D());
  for (const { at, shirt, risesAt } of FANS) {
    if (camera.depthOf(at) < 6) continue;
    const { x, y, scale } = camera.project(at);
    if (x < -20 || x > camera.size.width + 20) continue;
    const isUp = run >= risesAt;
    const path = paths[isUp ? 4 : shirt];
    const top = y - (isUp ? 0.14 * scale : 0);
    path?.moveTo(x, top);
    path?.arc(x, top, 0.14 * scale, 0, 2 * Math.PI);
  }
  paths.forEach((path, index) => {
    pen.globalAlpha = [0.55, 0.3, 0.3, 0.22, 0.6][index] ?? 1;
    pen.fillStyle = shirts[index] ?? '';
    pen.fill(path);
  });
  pen.globalAlpha = 1;
}

function drawStanchion(pen: CanvasRenderingContext2D, camera: Camera, palette: Palette): void {
  const [foot, pad, elbow, board] = [
    { x: 0, y: 0, z: -2.4 },
    { x: 0, y: 1.7, z: -2.4 },
    { x: 0, y: 3.1, z: -2.2 },
    { x: 0, y: 3.25, z: BOARD.back },
  ].map((point) => camera.project(point));
  if (!foot || !pad || !elbow || !board) return;
  for (const [colour, width, joints] of [
    [palette.raised, 0.17, [foot, elbow, board]],
    [palette.card, 0.42, [foot, pad]],
  ] as const) {
    Object.assign(pen, {
      strokeStyle: colour,
      lineWidth: width * foot.scale,
      lineCap: 'butt',
      lineJoin: 'round',
    });
    pen.beginPath();
    for (const { x, y } of joints) pen.lineTo(x, y);
    pen.stroke();
  }
}

/** The roof is dark, so that the score can be read against it, and the floor brightens as it nears. */
function drawLight(pen: CanvasRenderingContext2D, camera: Camera, palette: Palette): void {
  const horizon = camera.horizon / camera.hand.y;
  const light = pen.createLinearGradient(0, 0, 0, camera.hand.y);
  light.addColorStop(horizon * 0.45, palette.night);
  light.addColorStop(horizon * 0.9, `${palette.night}00`);
  light.addColorStop(horizon + (1 - horizon) * 0.4, `${palette.night}70`);
  light.addColorStop(1, `${palette.night}00`);
  pen.fillStyle = light;
  pen.fillRect(0, 0, camera.size.width, camera.hand.y);
}

/** All that stands still while the camera does. A run of makes brings the crowd to its feet. */
export function drawHall(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  palette: Palette,
  run: number,
): void {
  const { width, height } = camera.size;
  pen.fillStyle = palette.night;
  pen.fillRect(0, 0, width, height);
  drawCrowd(pen, camera, palette, run);

  fill(pen, camera, palette.card, arc(STANDS, -180, 180, 4));
  fill(pen, camera, palette.wood, patch(-SIDELINE - 0.9, SIDELINE + 0.9, BASELINE - 1.6, 13));
  fill(pen, camera, palette.paint, patch(-KEY.halfWidth, KEY.halfWidth, BASELINE, KEY.end));
  fill(pen, camera, GRAIN, ...PLANKS);
  fill(pen, camera, palette.white, ...LINES);
  fill(pen, camera, palette.apron, HOARDING);
  drawStanchion(pen, camera, palette);

  drawLight(pen, camera, palette);
}
