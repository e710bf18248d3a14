import type { Persona } from '$lib/core/profile';
import { sure } from '$lib/core/result';
import type { Release } from '../physics/flight';
import { fullCourse, planOf, type Course, type CourseSetting, type Rack } from '../rules/course';
import type { Fact } from '../rules/replay';
import type { Settings } from '../rules/settings';
import { makeTurn, scoreOf } from '../rules/turn';

export interface SentShot {
  readonly made: boolean;
  readonly release: Release;
}

/** A whole Skill turn, and who shot it. It holds no profile's id, and nothing of their thumb. */
export interface SentTurn extends Persona {
  /** The money rack, on a course that has one. */
  readonly rack?: Rack;
  readonly shots: readonly SentShot[];
}

/** All that a link carries. */
export interface Challenge {
  /** The same there and back. It has at most 44 of the characters that a match's id may have. */
  readonly id: string;
  readonly settings: Settings;
  /** The sender's turn and, on the way back, the friend's after it. */
  readonly turns: readonly SentTurn[];
}

/** A challenge is one Skill turn each, with no clock. */
export function challengeSettings({ course = 'full', day }: CourseSetting): Settings {
  return { style: 'skill', format: 'single', clock: 'off', course, ...(day && { day }) };
}

export function challengeId(matchId: string, seat: number): string {
  return `${matchId.slice(-40)}-${seat}`;
}

/** Where the sender's turn was shot, so that their phone can find it when the link comes back. */
export function sourceOf({ id }: Pick<Challenge, 'id'>): { matchId: string; seat: number } {
  const dash = id.lastIndexOf('-');
  return { matchId: id.slice(0, dash), seat: Number(id.slice(dash + 1)) };
}

export function courseOf(settings: Settings, { rack }: Pick<SentTurn, 'rack'>): Course {
  return planOf(settings).fixed ?? fullCourse(sure(rack));
}

export function sentScore(settings: Settings, turn: SentTurn): number {
  return scoreOf({ ...makeTurn(0, courseOf(settings, turn)), shots: turn.shots });
}

/** The turn as the facts of a match. */
export function factsOf({ rack, shots }: SentTurn): Fact[] {
  const balls = shots.map((shot): Fact => ({ type: 'ball', ...shot }));
  return rack ? [{ type: 'rack', rack }, ...balls] : balls;
}
