import type { Persona } from '$lib/core/profile';
import { sure } from '$lib/core/result';
import type { Seat } from '$lib/core/seat';
import type { MatchContext } from '../machines/match-machine';
import { otherSide, roundNumber, winsNeeded, type Pair, type Round } from '../rules/replay';

/** No view has a field for a pending pick, and the game does not give one out. */
export interface TableView {
  readonly canWithdraw: boolean;
  readonly isOver: boolean;
  readonly players: Pair<Seat>;
  readonly tally: Pair<number>;
  readonly needed: number;
  readonly round: number;
  readonly isMatchPoint: boolean;
}

function tableView({ game, allowsWithdrawal }: MatchContext, tally: Pair<number>): TableView {
  const [first, second] = game.match.players;
  const needed = winsNeeded(game.match.settings.rounds);
  return {
    canWithdraw: allowsWithdrawal,
    isOver: game.isOver,
    players: [sure(first), sure(second)],
    tally,
    needed,
    round: roundNumber(tally),
    isMatchPoint: tally.includes(needed - 1),
  };
}

export interface TurnView extends TableView {
  readonly to: Persona;
  readonly from: Persona;
  readonly isAgainstFriend: boolean;
  readonly isOpeningThrow: boolean;
}

export function turnView(context: MatchContext): TurnView {
  const { game } = context;
  const table = tableView(context, game.score.tally);
  const side = sure(game.seatToMove);
  return {
    ...table,
    to: table.players[side],
    from: table.players[otherSide(side)],
    isAgainstFriend: game.players.every((player) => player.holdsPhone),
    isOpeningThrow: game.score.rounds.length === 0 && !game.needsHandOver,
  };
}

export interface RevealView extends TableView {
  readonly phase: 'chant' | 'clash' | 'settled';
  /** Not given until the fists open. */
  readonly outcome?: Round;
  /** Who takes the phone next, between two people. */
  readonly next?: Persona;
}

export function revealView(context: MatchContext, step: string): RevealView {
  const { game } = context;
  const { rounds, tally } = game.score;
  const phase = step === 'chant' || step === 'clash' ? step : 'settled';
  const table = tableView(context, rounds.at(-2)?.tally ?? [0, 0]);
  return {
    ...table,
    // Until the round is shown, even the header must not hint that it ended the match.
    isOver: phase === 'settled' && game.isOver,
    tally: phase === 'settled' ? tally : table.tally,
    phase,
    outcome: phase === 'chant' ? undefined : rounds.at(-1),
    next:
      !game.isOver && game.players.every((player) => player.holdsPhone)
        ? game.mover.seat
        : undefined,
  };
}
