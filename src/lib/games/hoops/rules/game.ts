import { Game } from '$lib/core/game';
import { withFacts } from '$lib/core/match';
import { seatPlayers, type Player } from '$lib/core/player';
import { below, type Random } from '$lib/core/random';
import { sure, unwrap } from '$lib/core/result';
import { releaseFor, type Flick } from '../physics/aim';
import type { Spot } from '../physics/court';
import { fly } from '../physics/flight';
import {
  applyFact,
  currentRound,
  replay,
  timeLimit,
  type Fact,
  type HoopsMatch,
  type Progress,
} from './replay';
import { computerShooter, type Move, type ShooterView } from './shooter';
import type { Shot } from './turn';

/** In Skill the simulation alone decides. */
export function skillShot(spot: Spot, flick: Flick): Shot {
  const release = releaseFor(spot, flick);
  return { made: fly(spot, release).made, release };
}

export class HoopsGame extends Game<HoopsMatch, ShooterView, Move> {
  readonly #progress: Progress;
  readonly #random: Random;

  private constructor(
    match: HoopsMatch,
    players: readonly Player<ShooterView, Move>[],
    progress: Progress,
    random: Random,
  ) {
    super(match, players);
    this.#progress = progress;
    this.#random = random;
  }

  /** Starts or resumes a match. */
  static open(match: HoopsMatch, random: Random): HoopsGame {
    const players = seatPlayers(match.players, (level) => computerShooter(level, random));
    return new HoopsGame(match, players, unwrap(replay(match)), random);
  }

  get progress(): Progress {
    return this.#progress;
  }

  get seatToMove(): number | undefined {
    return this.#progress.shooter;
  }

  get isClassic(): boolean {
    return this.match.settings.style === 'classic';
  }

  /** The milliseconds that the current turn may take, if it is timed. */
  get timeLimit(): number | undefined {
    return timeLimit(this.match.settings, currentRound(this.#progress));
  }

  viewFor(): ShooterView {
    const { turn } = this.#progress;
    return { nextBall: turn?.course.balls[turn.shots.length] };
  }

  play(move: Move): HoopsGame {
    if (move.type === 'rack') return this.record(move);
    const shot = this.isClassic
      ? { made: below(this.#random, 2) === 1 }
      : skillShot(sure(this.viewFor().nextBall).station.spot, sure(move.flick));
    return this.record({ type: 'ball', ...shot });
  }

  record(fact: Fact): HoopsGame {
    const progress = unwrap(applyFact(this.match.settings, this.#progress, fact));
    return new HoopsGame(withFacts(this.match, fact), this.players, progress, this.#random);
  }
}
