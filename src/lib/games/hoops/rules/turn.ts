import { range, sum } from '$lib/core/lists';

export const RACKS = [1, 2, 3, 4, 5] as const;
export type Rack = (typeof RACKS)[number];

/** The seven stations in shooting order: a rack's number, or a deep ball. */
export const STATIONS = [1, 2, 'starry', 3, 'starry', 4, 5] as const;
export const TOP_OF_THE_ARC = STATIONS.indexOf(3);

export const POINTS = { regular: 1, money: 2, starry: 3 } as const;
export type BallKind = keyof typeof POINTS;

export const MARKS = { regular: 'O', money: 'M', starry: 'S' } as const;
export const MISS = '_';
export type Mark = (typeof MARKS)[BallKind] | typeof MISS;

export const BEST_SCORE = 40;

export interface Ball {
  /** An index into `STATIONS`. */
  readonly station: number;
  readonly kind: BallKind;
}

/** How a ball leaves the hand. */
export interface Release {
  /** Metres a second. */
  readonly speed: number;
  /** Degrees to the right of the hoop. */
  readonly yaw: number;
}

export interface Shot {
  readonly made: boolean;
  /** Skill only. */
  readonly release?: Release;
}

/** One shooter's go at the racks. */
export interface Turn {
  readonly seat: number;
  /** A shoot-off has none. */
  readonly moneyRack?: Rack;
  readonly balls: readonly Ball[];
  readonly shots: readonly Shot[];
  /** Milliseconds of the clock that are gone. */
  readonly clockUsed: number;
  /** The buzzer went, so the balls without a shot are misses. */
  readonly timedOut: boolean;
}

/** A row of the scorecard. */
export interface StationScore {
  readonly station: number;
  readonly name: string;
  readonly isMoneyRack: boolean;
  readonly marks: readonly Mark[];
  readonly points: number;
}

export function isRack(number: number): number is Rack {
  return RACKS.some((rack) => rack === number);
}

export function stationName(station: number): string {
  const rack = STATIONS[station];
  return rack === 'starry' ? 'Starry' : `Rack ${rack}`;
}

function ballsAt(station: number, moneyRack?: Rack): Ball[] {
  if (STATIONS[station] === 'starry') return [{ station, kind: 'starry' }];
  const allMoney = STATIONS[station] === moneyRack;
  return range(5).map((index) => ({
    station,
    kind: allMoney || index === 4 ? 'money' : 'regular',
  }));
}

const FULL_TURNS = RACKS.map((rack) => STATIONS.flatMap((_, station) => ballsAt(station, rack)));

export const SHOOT_OFF_BALLS: readonly Ball[] = ballsAt(TOP_OF_THE_ARC);

/** The 27 balls of a turn, in order. */
export function ballsFor(moneyRack: Rack): readonly Ball[] {
  return FULL_TURNS[moneyRack - 1] ?? [];
}

export function isComplete(turn: Turn): boolean {
  return turn.timedOut || turn.shots.length === turn.balls.length;
}

/** A mark for each ball that is decided. */
export function marksOf(turn: Turn): Mark[] {
  const decided = turn.timedOut ? turn.balls : turn.balls.slice(0, turn.shots.length);
  return decided.map(({ kind }, index) => (turn.shots[index]?.made ? MARKS[kind] : MISS));
}

export function scoreOf(turn: Turn): number {
  return sum(turn.balls.map(({ kind }, index) => (turn.shots[index]?.made ? POINTS[kind] : 0)));
}

export function pointsLeft(turn: Turn): number {
  return turn.timedOut
    ? 0
    : sum(turn.balls.slice(turn.shots.length).map(({ kind }) => POINTS[kind]));
}

/** The turn as it stood after `count` balls. */
export function turnAfter(turn: Turn, count: number): Turn {
  return count >= turn.shots.length
    ? turn
    : { ...turn, shots: turn.shots.slice(0, count), timedOut: false };
}

/** How many of the latest shots went in, in a row. */
export function runOf(shots: readonly Shot[]): number {
  return shots.length - 1 - shots.findLastIndex(({ made }) => !made);
}

export function scorecardOf(turn: Turn): StationScore[] {
  const marks = marksOf(turn);
  return [...new Set(turn.balls.map(({ station }) => station))].map((station) => {
    const indexes = range(turn.balls.length).filter(
      (index) => turn.balls[index]?.station === station,
    );
    const balls = indexes.flatMap((index) => (turn.shots[index]?.made && turn.balls[index]) || []);
    return {
      station,
      name: stationName(station),
      isMoneyRack: STATIONS[station] === turn.moneyRack,
      marks: indexes.flatMap((index) => marks[index] ?? []),
      points: sum(balls.map(({ kind }) => POINTS[kind])),
    };
  });
}
