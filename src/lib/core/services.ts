import type { Bookmark } from './bookmark';
import type { Bout } from './bout';
import type { Preferences } from './preferences';
import type { Profile } from './profile';
import type { Random } from './random';

/** All that a statechart gets from the outside world. */
export interface Services {
  readonly random: Random;
  makeId(): string;
  /** The date, in milliseconds since 1970. */
  now(): number;
  /** Milliseconds on a clock that is never set back. */
  stopwatch(): number;
  /** Whether motion is reduced. */
  reducesMotion(): boolean;
  preferences(): Preferences;
  prefer(change: Partial<Preferences>): void;
  profiles(): readonly Profile[];
  keepProfile(profile: Profile): void;
  discardMatch(id: string): void;
  /** What a computer may recall of a profile's matches against one, oldest first. */
  boutsAgainstComputer(profile: Profile, discipline: string): Promise<readonly Bout[]>;
}

/** The input of a game's statechart. */
export interface Opening<M> {
  readonly services: Services;
  /** A stored match to carry on with. */
  readonly resume?: M;
  /** The screen that it was left on. */
  readonly bookmark?: Bookmark;
  /** A stored match to play again, with the same people. */
  readonly again?: M;
}
