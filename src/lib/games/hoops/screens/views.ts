import type { Persona } from '$lib/core/profile';
import { sure } from '$lib/core/result';
import type { MatchContext } from '../machines/match-machine';
import { prospectOf, raceOf, targetOf, type Race, type Target } from '../rules/ranking';
import { contendersOf, type Round } from '../rules/rounds';
import {
  currentRound,
  mayWithdraw,
  timeLimit,
  type Settings,
  type Progress,
} from '../rules/replay';
import { scoreOf, type Turn } from '../rules/turn';
import { PROSPECTS, roundTitle } from './stakes';

interface MatchView {
  readonly canWithdraw: boolean;
  readonly isOver: boolean;
  readonly shooter: Persona;
  /** "Final", in a contest. */
  readonly stage?: string;
}

function matchView({ game }: MatchContext, seat: number, round: Round): MatchView {
  return {
    canWithdraw: mayWithdraw(game.progress).length > 0,
    isOver: game.isOver,
    shooter: sure(game.players[seat]).seat,
    stage: game.match.settings.format === 'contest' ? roundTitle(round) : undefined,
  };
}

/** The turn that ended last, with the progress as it was while that turn was being shot. */
function lastTurn(progress: Progress): { turn: Turn; round: Round; before: Progress } {
  const index = progress.rounds.findLastIndex(({ turns }) => turns.length > 0);
  const round = sure(progress.rounds[index]);
  const rounds = [
    ...progress.rounds.slice(0, index),
    { ...round, turns: round.turns.slice(0, -1) },
  ];
  return { turn: sure(round.turns.at(-1)), round, before: { ...progress, rounds } };
}

interface Stakes {
  readonly target?: Target;
  /** How many go from this round to the final. */
  readonly places?: number;
}

function stakesOf(race: Race): Stakes {
  return { target: targetOf(race), places: race.isQualifying ? race.places : undefined };
}

export interface RackView extends MatchView, Stakes {
  readonly position: string;
  readonly isScolded: boolean;
}

export function rackView(context: MatchContext, step: string): RackView {
  const { progress, match } = context.game;
  const round = currentRound(progress);
  const order = contendersOf(round, progress.withdrawn);
  const seat = sure(progress.shooter);
  return {
    ...matchView(context, seat, round),
    position: `Shooter ${order.indexOf(seat) + 1} of ${order.length}`,
    ...stakesOf(raceOf(match.settings, progress)),
    isScolded: step === 'scoldRack',
  };
}

export type ShootingStep = 'ready' | 'onTheClock' | 'paused' | 'countdown' | 'landing';

export interface ShootingView extends MatchView, Stakes {
  readonly step: ShootingStep;
  readonly style: Settings['style'];
  readonly turn: Turn;
  readonly isWatching: boolean;
  readonly timeLimit?: number;
  readonly countdown: number;
}

export function shootingView(context: MatchContext, step: ShootingStep): ShootingView {
  const { game, countdown } = context;
  const { settings } = game.match;
  const { turn, round, before } =
    step === 'landing'
      ? lastTurn(game.progress)
      : {
          turn: sure(game.progress.turn),
          round: currentRound(game.progress),
          before: game.progress,
        };
  const isWatching = !sure(game.players[turn.seat]).holdsPhone;
  return {
    ...matchView(context, turn.seat, round),
    step,
    style: settings.style,
    turn,
    ...stakesOf(raceOf(settings, before)),
    isWatching,
    timeLimit: isWatching ? undefined : timeLimit(settings, round),
    countdown,
  };
}

export interface ScorecardView extends MatchView {
  readonly turn: Turn;
  readonly remark: string;
  readonly next?: Persona;
  /** When the next shooter opens a new round: its name, and who is in it. */
  readonly nextRound?: { readonly name: string; readonly shooters: readonly string[] };
}

function remarkOn(score: number, race: Race): string {
  if (race.isQualifying) return PROSPECTS[prospectOf(race, score)];
  const [lead] = race.scores;
  if (lead === undefined) return race.toCome > 0 ? 'Sets the mark' : 'All done';
  const behind = lead - score;
  return behind < 0 ? 'Takes the lead' : behind === 0 ? 'Ties the lead' : `${behind} off the lead`;
}

export function scorecardView(context: MatchContext): ScorecardView {
  const { progress, match, isOver, seatToMove } = context.game;
  const { turn, round, before } = lastTurn(progress);
  const upcoming = currentRound(progress);
  return {
    ...matchView(context, turn.seat, round),
    turn,
    remark: remarkOn(scoreOf(turn), raceOf(match.settings, before)),
    next: match.players[seatToMove ?? -1],
    nextRound:
      upcoming === round || isOver
        ? undefined
        : {
            name: roundTitle(upcoming),
            shooters: upcoming.order.map((seat) => sure(match.players[seat]).name),
          },
  };
}

export function withdrawView({ game }: MatchContext): {
  candidates: { value: number; label: string }[];
  likeliest: number;
  consequence: string;
} {
  return {
    candidates: mayWithdraw(game.progress).map((value) => ({
      value,
      label: sure(game.match.players[value]).name,
    })),
    likeliest: sure(game.seatToMove),
    consequence: 'drops out of the running, and everyone else plays on.',
  };
}
