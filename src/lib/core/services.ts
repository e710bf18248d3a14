import type { Bout } from './bout';
import type { Preferences } from './preferences';
import type { Profile } from './profile';
import type { Random } from './random';

/** All that a statechart, or the view of one of its states, gets from the outside world. */
export interface Services {
  readonly random: Random;
  makeId(): string;
  /** The date, in milliseconds since 1970. */
  now(): number;
  /** Milliseconds on a clock that is never set back. */
  stopwatch(): number;
  reducesMotion(): boolean;
  preferences(): Preferences;
  prefer(change: Partial<Preferences>): void;
  profiles(): readonly Profile[];
  keepProfile(profile: Profile): void;
  /**
   * A saved player's finished matches, oldest first. It gives nothing until they have been read,
   * or if they cannot be. The screen is drawn again when they arrive.
   */
  boutsOf(profileId: string): readonly Bout[] | undefined;
  /** What a computer may recall of a profile's matches against one, oldest first. */
  boutsAgainstComputer(profile: Profile, discipline: string): Promise<readonly Bout[]>;
}
