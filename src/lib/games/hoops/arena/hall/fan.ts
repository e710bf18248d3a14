import { between, fraction, oneOf, type Random } from '$lib/core/random';
import type { Palette } from './palette';
import type { Pen } from './layout';

const SKINS = ['#f3c9a5', '#e2a878', '#c08457', '#935c3b', '#68402a'];
const HAIRS = ['#17111c', '#17111c', '#35211a', '#6b3d1e', '#c99a4a', '#b9b6c6'];

/** One person in the crowd. Lengths are in head radii. */
export interface Fan {
  readonly shirt: string;
  readonly skin: string;
  readonly hair: string;
  readonly hasLongHair: boolean;
  readonly shift: number;
  readonly tallness: number;
  /** The share of the crowd that stands up before this fan does. */
  readonly reserve: number;
  /** How far out each hand is when raised, to the left and to the right. */
  readonly hands: readonly number[];
  /** The colour of a scarf held overhead. */
  readonly scarf: string | undefined;
}

export function makeFan(random: Random, palette: Palette): Fan {
  const { paint, apron, regular, money, white, cool, warm, raised, lilac } = palette;
  const hasScarf = fraction(random) < 0.16;
  const hands = [-between(random, 1.3, 2.5), between(random, 1.3, 2.5)];
  return {
    shirt: oneOf(random, [
      paint,
      paint,
      paint,
      apron,
      raised,
      regular,
      regular,
      money,
      white,
      cool,
      warm,
      lilac,
    ]),
    skin: oneOf(random, SKINS),
    hair: oneOf(random, HAIRS),
    hasLongHair: fraction(random) < 0.35,
    shift: between(random, -0.55, 0.55),
    tallness: between(random, -0.4, 0.4),
    reserve: fraction(random),
    hands: hasScarf || fraction(random) < 0.7 ? hands : [oneOf(random, hands)],
    scarf: hasScarf ? oneOf(random, [regular, money]) : undefined,
  };
}

function oval(pen: Pen, colour: string, x: number, y: number, across: number, down = across): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  pen.fill();
}

function paintRaisedArms(pen: Pen, { hands, skin, scarf }: Fan): void {
  pen.strokeStyle = skin;
  pen.lineWidth = 0.62;
  pen.lineCap = 'round';
  pen.beginPath();
  for (const hand of hands) {
    pen.moveTo(Math.sign(hand) * 1.2, 1.8);
    pen.quadraticCurveTo(Math.sign(hand) * 2.4, 0.4, hand, -2);
  }
  pen.stroke();
  if (!scarf) return;
  pen.fillStyle = scarf;
  pen.fillRect(-2.6, -2.9, 5.2, 1.1);
}

/** Paints a fan whose head, when seated, has a radius of 1 round the pen's origin. */
export function paintFan(pen: Pen, fan: Fan, isStanding: boolean): void {
  pen.translate(fan.shift, -fan.tallness - (isStanding ? 1.3 : 0));
  if (isStanding) paintRaisedArms(pen, fan);
  pen.fillStyle = fan.shirt;
  pen.beginPath();
  pen.roundRect(-1.6, 1.05, 3.2, 6, [1.2, 1.2, 0, 0]);
  pen.fill();
  if (fan.hasLongHair) oval(pen, fan.hair, 0, 0.15, 1.15, 1.35);
  else oval(pen, fan.hair, 0, -0.25, 0.98);
  oval(pen, fan.skin, 0, 0.25, 0.82, 0.95);
  if (isStanding) oval(pen, '#3a1420', 0, 0.68, 0.26);
}
