import { Game } from '$lib/core/game';
import { withFacts } from '$lib/core/match';
import { seatPlayers, type Player } from '$lib/core/player';
import type { Random } from '$lib/core/random';
import { sure, unwrap } from '$lib/core/result';
import type { Gesture } from './gestures';
import {
  otherSide,
  replay,
  SIDES,
  type RpsslMatch,
  type Score,
  type Side,
  type Duel,
} from './replay';
import { computerOpponent, type Exchange, type ThrowerView } from '../strategies/opponent';

type Thrower = Player<ThrowerView, Gesture>;

export class RpsslGame extends Game<RpsslMatch, ThrowerView, Gesture> {
  readonly #duel: Duel;

  private constructor(match: RpsslMatch, players: readonly Thrower[]) {
    super(match, players);
    this.#duel = unwrap(replay(match));
  }

  /** Starts or resumes a match. `past` is what a Mind reader recalls of its opponent. */
  static open(match: RpsslMatch, random: Random, past: readonly Exchange[] = []): RpsslGame {
    return new RpsslGame(
      match,
      seatPlayers(match.players, (level) => computerOpponent(level, random, past)),
    );
  }

  /** The pending throw never leaves this class. */
  get score(): Score {
    const { rounds, tally, winner } = this.#duel;
    return { rounds, tally, winner };
  }

  /** A computer commits first, so that its throw is stored before a person's is taken. */
  get seatToMove(): Side | undefined {
    const { winner, pending } = this.#duel;
    if (winner !== undefined) return undefined;
    return pending
      ? otherSide(pending.seat)
      : (SIDES.find((side) => !this.#player(side).holdsPhone) ?? 0);
  }

  get needsHandOver(): boolean {
    const { pending } = this.#duel;
    return pending !== undefined && this.mover.needsHandOverFrom(this.#player(pending.seat));
  }

  /** Whether anybody is there to watch a reveal. */
  get hasAudience(): boolean {
    return this.players.some((player) => player.holdsPhone);
  }

  viewFor(seat: Side): ThrowerView {
    const exchanges = this.#duel.rounds.map(({ throws }) => ({
      own: throws[seat],
      other: throws[otherSide(seat)],
    }));
    return { exchanges };
  }

  play(gesture: Gesture): RpsslGame {
    return new RpsslGame(
      withFacts(this.match, { type: 'throw', seat: sure(this.seatToMove), gesture }),
      this.players,
    );
  }

  /** Whether the latest throw completed a round. */
  get roundIsComplete(): boolean {
    return this.#duel.rounds.length > 0 && !this.#duel.pending;
  }

  #player(side: Side): Thrower {
    return sure(this.players[side]);
  }
}
