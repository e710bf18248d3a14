import { range } from '$lib/core/lists';
import { BOARD, NET_DEPTH, RIM, type Point } from '../physics/court';
import type { Camera } from './camera';
import type { Palette } from './palette';

const STRANDS = 12;
const KNOTS = 4;
/** Seen from the shooter, the rim is almost edge-on. Tilting it this much shows its opening. */
const TILT = 0.24;

/** How the net hangs just now. */
export interface NetPose {
  /** 0 at rest, 1 with a ball dropping through. */
  readonly stretch: number;
  /** Metres sideways at its foot. */
  readonly sway: number;
}

const onBoard = (halfWidth: number, bottom: number, top: number, z: number): Point[] => [
  { x: -halfWidth, y: bottom, z },
  { x: halfWidth, y: bottom, z },
  { x: halfWidth, y: top, z },
  { x: -halfWidth, y: top, z },
];

export function drawBoard(pen: CanvasRenderingContext2D, camera: Camera, palette: Palette): void {
  const { scale } = camera.project({ x: 0, y: RIM.height, z: 0 });
  Object.assign(pen, {
    strokeStyle: palette.white,
    fillStyle: '#ffffff24',
    lineWidth: 0.04 * scale,
    lineJoin: 'round',
  });
  pen.beginPath();
  camera.trace(pen, onBoard(BOARD.halfWidth, BOARD.bottom, BOARD.top, BOARD.front));
  pen.fill();
  camera.trace(pen, onBoard(0.305, RIM.height, RIM.height + 0.457, BOARD.front));
  pen.stroke();

  Object.assign(pen, { strokeStyle: palette.rim, lineWidth: 0.05 * scale });
  pen.beginPath();
  camera.trace(pen, [
    { x: 0, y: RIM.height, z: -RIM.radius },
    { x: 0, y: RIM.height, z: BOARD.front },
    { x: 0, y: RIM.height - 0.1, z: BOARD.front },
  ]);
  pen.stroke();
}

/** Half of the rim and net, so that a ball can be drawn between the two. */
export function drawBasket(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  palette: Palette,
  half: 'far' | 'near',
  { stretch, sway }: NetPose,
): void {
  const { x, y, scale } = camera.project({ x: 0, y: RIM.height, z: 0 });
  const start = half === 'near' ? 0 : Math.PI;

  Object.assign(pen, {
    strokeStyle: half === 'near' ? palette.white : '#ffffff77',
    lineWidth: Math.max(1, 0.012 * scale),
  });
  pen.beginPath();
  for (const strand of range(STRANDS / 2)) {
    for (const twist of [0, 1]) {
      for (const knot of range(KNOTS + 1)) {
        const down = knot / KNOTS;
        const angle =
          start + ((strand + ((knot + twist) % 2 === 0 ? 0 : 1)) * 2 * Math.PI) / STRANDS;
        const radius = RIM.radius * (1 - (0.5 + 0.12 * stretch) * Math.sqrt(down));
        const knotX = x + (radius * Math.cos(angle) + sway * down * down) * scale;
        const knotY =
          y + (radius * Math.sin(angle) * TILT + NET_DEPTH * (1 + 0.4 * stretch) * down) * scale;
        if (knot === 0) pen.moveTo(knotX, knotY);
        else pen.lineTo(knotX, knotY);
      }
    }
  }
  pen.stroke();

  Object.assign(pen, { strokeStyle: palette.rim, lineWidth: 0.04 * scale, lineCap: 'round' });
  pen.beginPath();
  pen.ellipse(x, y, RIM.radius * scale, RIM.radius * scale * TILT, 0, start, start + Math.PI);
  pen.stroke();
}
