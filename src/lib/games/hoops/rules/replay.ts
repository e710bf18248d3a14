import type { Assist } from '$lib/core/assist';
import type { Flaw } from '$lib/core/flaw';
import { range } from '$lib/core/lists';
import type { Match } from '$lib/core/match';
import { accept, refuse, sure, type Result } from '$lib/core/result';
import type { ShotFact } from './attempt';
import { fullCourse, SHOOT_OFF, type Rack } from './course';
import { isWarmingUp, paceInForce, withWarmUpShot, withWarmUpStarted } from './pace';
import { afterLeaving, contendersOf, roundAfter, type Round } from './rounds';
import { isComplete, makeTurn, type Turn } from './turn';

export const MOST_SHOOTERS = 100;
export const FEWEST_IN_CONTEST = 3;

export const STYLES = ['classic', 'skill'] as const;
export const FORMATS = ['single', 'contest'] as const;
export const CLOCKS = ['standard', 'double', 'off'] as const;

export interface Settings {
  readonly style: (typeof STYLES)[number];
  readonly format: (typeof FORMATS)[number];
  /** Counts only in a Skill contest. */
  readonly clock: (typeof CLOCKS)[number];
}

export type Fact =
  | { readonly type: 'rack'; readonly rack: Rack }
  | ShotFact
  /** The shooter asked to warm up. */
  | { readonly type: 'warmUp' }
  | { readonly type: 'clock'; readonly used: number }
  | { readonly type: 'buzzer' }
  | { readonly type: 'withdraw'; readonly seat: number };

export type HoopsMatch = Match<'hoops', Settings, Fact>;

/** All that follows from the facts. */
export interface Progress {
  readonly rounds: readonly Round[];
  readonly withdrawn: readonly number[];
  /** Whose turn it is. Nobody's, once the match is over. */
  readonly shooter?: number;
  /** The shooter's turn, from when the money rack is chosen. */
  readonly turn?: Turn;
}

/** The milliseconds that a turn in this round may take, if it is timed. */
export function timeLimit(
  { style, format, clock }: Settings,
  round: Round,
  assist?: Assist,
): number | undefined {
  if (style !== 'skill' || format !== 'contest' || clock === 'off' || assist === 'lots')
    return undefined;
  return (round.isShootOff ? 15_000 : 70_000) * (clock === 'double' ? 2 : 1);
}

export function currentRound({ rounds }: Progress): Round {
  return sure(rounds.at(-1));
}

/** Who may withdraw: anyone still in the running, so long as that leaves somebody. */
export function mayWithdraw(progress: Progress): number[] {
  if (progress.shooter === undefined) return [];
  const round = currentRound(progress);
  const inTheRunning = [...round.through, ...round.order].filter(
    (seat) => !progress.withdrawn.includes(seat),
  );
  return inTheRunning.length > 1 ? inTheRunning.sort((a, b) => a - b) : [];
}

/** Finds the next shooter, opening new rounds as old ones are settled. */
function advance(
  settings: Settings,
  rounds: readonly Round[],
  withdrawn: readonly number[],
): Progress {
  const round = sure(rounds.at(-1));
  const contenders = contendersOf(round, withdrawn);
  const shot = new Set(round.turns.map(({ seat }) => seat));
  const shooter = contenders.find((seat) => !shot.has(seat));
  const isWalkover = rounds.length > 1 && contenders.length <= round.places;
  if (shooter !== undefined && !isWalkover) {
    return {
      rounds,
      withdrawn,
      shooter,
      turn: round.isShootOff ? makeTurn(shooter, SHOOT_OFF) : undefined,
    };
  }
  const next = settings.format === 'contest' ? roundAfter(rounds, withdrawn) : undefined;
  return next ? advance(settings, [...rounds, next], withdrawn) : { rounds, withdrawn };
}

function withTurn(settings: Settings, progress: Progress, turn: Turn): Progress {
  if (!isComplete(turn)) return { ...progress, turn };
  const round = currentRound(progress);
  const rounds = [...progress.rounds.slice(0, -1), { ...round, turns: [...round.turns, turn] }];
  return advance(settings, rounds, progress.withdrawn);
}

/** Whether the shooter may ask to warm up: in Skill, before the turn's first ball. */
export function mayWarmUp({ style }: Settings, turn: Turn): boolean {
  return style === 'skill' && turn.shots.length === 0 && !isWarmingUp(turn);
}

function turnWithShot({ style }: Settings, turn: Turn, shot: ShotFact): Result<Turn, Flaw> {
  const isSkill = style === 'skill';
  if (isSkill !== Boolean(shot.release)) return refuse({ code: 'wrongStyle' });
  if (shot.type === 'warmUpShot')
    return isSkill ? accept(withWarmUpShot(turn, shot)) : refuse({ code: 'wrongStyle' });
  const { stroke } = shot;
  const changesPace = stroke && stroke.pace !== (paceInForce(turn, stroke.pointer) ?? stroke.pace);
  if (changesPace || isWarmingUp(turn)) return refuse({ code: 'impossible' });
  return accept({ ...turn, shots: [...turn.shots, shot] });
}

/** The one step that both playing and loading take. */
export function applyFact(
  settings: Settings,
  progress: Progress,
  fact: Fact,
): Result<Progress, Flaw> {
  const { shooter, turn } = progress;
  if (shooter === undefined) return refuse({ code: 'afterEnd' });

  if (fact.type === 'withdraw') {
    if (!mayWithdraw(progress).includes(fact.seat)) return refuse({ code: 'cannotWithdraw' });
    const rounds = progress.rounds.with(-1, afterLeaving(currentRound(progress), fact.seat));
    const next = advance(settings, rounds, [...progress.withdrawn, fact.seat]);
    const sameTurn = next.shooter === shooter && next.rounds.length === progress.rounds.length;
    return accept(sameTurn ? { ...next, turn } : next);
  }
  if (fact.type === 'rack') {
    return turn
      ? refuse({ code: 'rackInMidTurn' })
      : accept({ ...progress, turn: makeTurn(shooter, fullCourse(fact.rack)) });
  }
  if (!turn) return refuse({ code: 'noMoneyRack' });
  if (fact.type === 'warmUp') {
    return mayWarmUp(settings, turn)
      ? accept({ ...progress, turn: withWarmUpStarted(turn) })
      : refuse({ code: 'impossible' });
  }
  if ('made' in fact) {
    const next = turnWithShot(settings, turn, fact);
    return next.ok ? accept(withTurn(settings, progress, next.value)) : next;
  }

  const limit = timeLimit(settings, currentRound(progress));
  if (!limit || turn.shots.length === 0) return refuse({ code: 'noClock' });
  if (fact.type === 'buzzer') {
    return accept(withTurn(settings, progress, { ...turn, clockUsed: limit, timedOut: true }));
  }
  if (fact.used < turn.clockUsed || fact.used > limit) return refuse({ code: 'impossibleTime' });
  return accept({ ...progress, turn: { ...turn, clockUsed: fact.used } });
}

export function replay({ settings, players, facts }: HoopsMatch): Result<Progress, Flaw> {
  const fewest = settings.format === 'contest' ? FEWEST_IN_CONTEST : 1;
  if (players.length < fewest || players.length > MOST_SHOOTERS) {
    return refuse({ code: 'playerCount', fewest, most: MOST_SHOOTERS });
  }
  const opening: Round = {
    stage: 'opening',
    isShootOff: false,
    order: range(players.length),
    places: 1,
    through: [],
    turns: [],
  };
  // A step copies its rounds but reads only the first and the latest. Those in between wait here,
  // so that thousands of shoot-offs load in linear time.
  const between: Round[] = [];
  let progress = advance(settings, [opening], []);
  for (const fact of facts) {
    const next = applyFact(settings, progress, fact);
    if (!next.ok) return next;
    progress = next.value;
    if (progress.rounds.length > 2) {
      between.push(...progress.rounds.slice(1, -1));
      progress = { ...progress, rounds: [sure(progress.rounds[0]), currentRound(progress)] };
    }
  }
  const [first, ...latest] = progress.rounds;
  return accept({ ...progress, rounds: [sure(first), ...between, ...latest] });
}
