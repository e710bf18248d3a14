// What is chosen before a match. A line-up needs this, and none of the other rules.
import * as v from 'valibot';
import { COURSE_IDS, type CourseSetting } from './course';
import type { WithdrawalSetting } from './withdrawal';

export const MOST_SHOOTERS = 100;
export const FEWEST_IN_CONTEST = 3;

export const STYLES = ['classic', 'skill', 'court'] as const;
export const FORMATS = ['single', 'contest'] as const;
const CLOCKS = ['standard', 'double', 'off'] as const;

export interface Settings extends CourseSetting, WithdrawalSetting {
  readonly style: (typeof STYLES)[number];
  readonly format: (typeof FORMATS)[number];
  /** Counts only where `offersClock` holds. */
  readonly clock: (typeof CLOCKS)[number];
  /** In a pair, the seat whose turn was shot earlier. The match's facts begin with all of that turn. */
  readonly ghost?: number;
}

export const settingsSchema = v.object({
  style: v.picklist(STYLES),
  format: v.picklist(FORMATS),
  clock: v.picklist(CLOCKS),
  course: v.optional(v.picklist(COURSE_IDS)),
});

/** The settings of a new match, whose course is one that the line-up offers. */
export function parseSettings(options: unknown): v.InferOutput<typeof settingsSchema> {
  return v.parse(settingsSchema, options);
}

/** Whether turns can be timed: on Real court, and in a Skill contest. */
export function offersClock({ style, format }: Pick<Settings, 'style' | 'format'>): boolean {
  return style === 'court' || (style === 'skill' && format === 'contest');
}

/** How many go to the final from a field of this size. */
export function finalistsAmong(field: number): number {
  return field > 3 ? 3 : 2;
}
