import { BALL_RADIUS, BOARD, RIM, type Point } from '../physics/court';
import { STEP } from '../physics/flight';

import { drawBall, drawShadow } from './ball';
import type { Camera } from './camera';
import { drawBasket, drawBoard, type NetPose } from './hoop';
import type { Palette } from './palette';
import type { Airborne, Foreground } from './timeline';

const SPIN = 13;
/** Dots behind a ball. */
const TRAIL = 9;
const FADE_STEPS = 0.2 / STEP;
const NET_SETTLES = 0.7;

/** The net answers the latest ball to touch it or the rim. */
function netPose(airborne: readonly Airborne[]): NetPose {
  const pose = { stretch: 0, sway: 0 };
  for (const { flight, step } of airborne) {
    for (const contact of flight.contacts) {
      const since = (step - contact.step) * STEP;
      if (since < 0 || since > NET_SETTLES || (contact.with !== 'net' && contact.with !== 'rim'))
        continue;
      const left = 1 - since / NET_SETTLES;
      pose.sway = Math.sin(since * 22) * left * (contact.with === 'net' ? 0.09 : 0.04);
      if (contact.with === 'net') pose.stretch = Math.sin(since * 8) * left * 1.3;
    }
  }
  return pose;
}

function drawAirborne(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  palette: Palette,
  { ball, flight, step, heat }: Airborne,
  trail: number,
): void {
  const at = flight.path[step];
  if (!at || !camera.sees(at)) return;
  pen.fillStyle = heat > 0 ? palette.rim : palette[ball.kind];
  for (let dot = 1; dot <= trail && step < flight.decidedAt; dot++) {
    const past = flight.path[step - dot * 9];
    if (!past) break;
    const { x, y, scale } = camera.project(past);
    pen.globalAlpha = 0.5 - dot * 0.05;
    pen.beginPath();
    pen.arc(x, y, scale * (0.018 + heat * 0.08), 0, 2 * Math.PI);
    pen.fill();
  }
  const { x, y, scale } = camera.project(at);
  pen.globalAlpha = Math.min(1, (flight.path.length - step) / FADE_STEPS);
  drawShadow(pen, camera, at);
  drawBall(pen, x, y, BALL_RADIUS * scale, {
    colour: palette[ball.kind],
    spin: step * STEP * SPIN,
    heat,
  });
  pen.globalAlpha = 1;
}

function drawRack(
  pen: CanvasRenderingContext2D,
  { hand, size }: Camera,
  palette: Palette,
  { rack, pickedUp, heat }: Foreground,
): void {
  const [held, ...waiting] = rack;
  const left = hand.x + hand.radius * 1.3;
  const radius = Math.min(hand.radius * 0.45, (size.width - left - 8) / 8);
  const shelf = hand.y + hand.radius * 0.45;
  Object.assign(pen, { strokeStyle: palette.night, lineWidth: 6, lineCap: 'round' });
  pen.beginPath();
  pen.moveTo(left, shelf + 3);
  pen.lineTo(left + radius * 8.2, shelf + 3);
  pen.stroke();
  waiting.forEach(({ kind }, index) =>
    drawBall(pen, left + radius * (1 + 2 * (index + 1 - pickedUp)), shelf - radius, radius, {
      colour: palette[kind],
    }),
  );

  if (!held) return;
  const mix = (from: number, to: number): number => from + (to - from) * pickedUp;
  pen.fillStyle = '#00000038';
  pen.beginPath();
  pen.ellipse(
    hand.x,
    hand.y + hand.radius * 1.05,
    hand.radius * 0.85 * pickedUp,
    hand.radius * 0.16,
    0,
    0,
    2 * Math.PI,
  );
  pen.fill();
  drawBall(pen, mix(left + radius, hand.x), mix(shelf - radius, hand.y), mix(radius, hand.radius), {
    colour: palette[held.kind],
    heat,
  });
}

/** All that moves, from the back to the front. */
export function drawForeground(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  palette: Palette,
  foreground: Foreground,
): void {
  const hoopDepth = camera.depthOf({ x: 0, y: 0, z: 0 });
  const layerOf = (at: Point): number => {
    const beyond = camera.depthOf(at) - hoopDepth;
    if (at.z < BOARD.back && beyond > 0) return 0;
    return beyond > RIM.radius ? 1 : beyond > -RIM.radius ? 2 : 3;
  };
  // A stream of balls draws its own arc.
  const trail = foreground.airborne.length > 3 ? 0 : TRAIL;
  const drawLayer = (layer: number): void => {
    for (const airborne of foreground.airborne) {
      const at = airborne.flight.path[airborne.step];
      if (at && layerOf(at) === layer) drawAirborne(pen, camera, palette, airborne, trail);
    }
  };
  const net = netPose(foreground.airborne);

  pen.clearRect(0, 0, camera.size.width, camera.size.height);
  drawLayer(0);
  drawBoard(pen, camera, palette);
  drawLayer(1);
  drawBasket(pen, camera, palette, 'far', net);
  drawLayer(2);
  drawBasket(pen, camera, palette, 'near', net);
  drawRack(pen, camera, palette, foreground);
  drawLayer(3);
}
