import { Game } from '$lib/core/game';
import { withFacts } from '$lib/core/match';
import { seatPlayers, type Player } from '$lib/core/player';
import { oneOf, type Random } from '$lib/core/random';
import { sure } from '$lib/core/result';
import { GESTURES, type Gesture } from '$lib/games/rpssl/rules/gestures';
import { progressOf, type AllThrowMatch, type Fact, type Progress } from './replay';

export class AllThrowGame extends Game<AllThrowMatch, Progress, Gesture> {
  readonly progress: Progress;

  private constructor(match: AllThrowMatch, players: readonly Player<Progress, Gesture>[]) {
    super(match, players);
    this.progress = progressOf(match);
  }

  /** Starts or resumes a match. Every computer throws at random. */
  static open(match: AllThrowMatch, random: Random): AllThrowGame {
    const atRandom = (): Gesture => oneOf(random, GESTURES);
    return new AllThrowGame(
      match,
      seatPlayers(match.players, () => atRandom),
    );
  }

  get seatToMove(): number | undefined {
    return this.progress.toMove;
  }

  get needsHandOver(): boolean {
    const previous = this.players[this.progress.picked.at(-1) ?? -1];
    return previous !== undefined && this.mover.needsHandOverFrom(previous);
  }

  /** Whether a round has just been played, and a person threw in it. */
  get hasRoundToShow(): boolean {
    const { isBetweenRounds, rounds } = this.progress;
    return (
      isBetweenRounds &&
      sure(rounds.at(-1)).hands.some(({ seat }) => this.players[seat]?.holdsPhone)
    );
  }

  viewFor(): Progress {
    return this.progress;
  }

  play(gesture: Gesture): AllThrowGame {
    return this.#after({ type: 'throw', seat: sure(this.seatToMove), gesture });
  }

  withdraw(seat: number): AllThrowGame {
    return this.#after({ type: 'withdraw', seat });
  }

  #after(fact: Fact): AllThrowGame {
    return new AllThrowGame(withFacts(this.match, fact), this.players);
  }
}
