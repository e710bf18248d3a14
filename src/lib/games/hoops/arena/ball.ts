import { BALL_RADIUS, type Point } from '../physics/court';
import type { Camera } from './camera';

const TURN = 2 * Math.PI;

export interface Look {
  readonly colour: string;
  /** Radians of backspin so far. */
  readonly spin?: number;
  /** From 0 to 1: how much it glows. */
  readonly heat?: number;
}

function disc(pen: CanvasRenderingContext2D, radius: number, fill: string | CanvasGradient): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(0, 0, radius, 0, TURN);
  pen.fill();
}

export function drawBall(
  pen: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  { colour, spin = 0, heat = 0 }: Look,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius, radius);
  if (heat > 0) {
    const glow = pen.createRadialGradient(0, 0, 0.9, 0, 0, 1.3 + heat * 0.6);
    glow.addColorStop(0, '#ffe27a');
    glow.addColorStop(0.35, '#ff5a1cb0');
    glow.addColorStop(1, '#ff3a1c00');
    disc(pen, 2, glow);
  }
  disc(pen, 1, colour);

  Object.assign(pen, {
    strokeStyle: '#000000a0',
    lineWidth: Math.max(0.055, 0.9 / radius),
    lineCap: 'butt',
  });
  pen.beginPath();
  pen.moveTo(0, -1);
  pen.lineTo(0, 1);
  for (const side of [-1, 1]) {
    pen.moveTo(side * 0.68, -0.73);
    pen.quadraticCurveTo(side * 0.2, 0, side * 0.68, 0.73);
  }
  // The seam round the middle is the one that backspin carries over the top.
  const roll = Math.sin(((spin + Math.PI / 2) % Math.PI) - Math.PI / 2);
  pen.moveTo(1, 0);
  pen.ellipse(0, 0, 1, Math.abs(roll), 0, 0, Math.PI, roll < 0);
  pen.stroke();

  const shade = pen.createRadialGradient(-0.35, -0.45, 0.1, 0, 0, 1);
  shade.addColorStop(0, '#ffffff45');
  shade.addColorStop(0.6, '#00000000');
  shade.addColorStop(1, '#00000050');
  disc(pen, 1, shade);
  pen.restore();
}

export function drawShadow(pen: CanvasRenderingContext2D, camera: Camera, at: Point): void {
  const { x, y, scale } = camera.project({ ...at, y: 0 });
  const radius = BALL_RADIUS * scale * (1 + at.y * 0.12);
  pen.fillStyle = `rgb(0 0 0 / ${0.4 / (1 + at.y * 0.25)})`;
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * 0.32, 0, 0, TURN);
  pen.fill();
}
