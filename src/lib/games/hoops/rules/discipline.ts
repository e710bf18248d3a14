import { COURSE_IDS, type CourseId, type CourseSetting } from './course';

/** The kind of record that a match counts in: its style, and its course unless that is the full one. */
export function disciplineOf({
  style,
  course = 'full',
}: CourseSetting & { style: string }): string {
  return course === 'full' ? style : `${style}-${course}`;
}

const DAILY_DISCIPLINE = disciplineOf({ style: 'skill', course: 'daily' });

/** Whether make rates by station say anything. Classic tosses a coin, and the Daily's spots move. */
export function hasMakeRates(discipline = ''): boolean {
  return !discipline.startsWith('classic') && discipline !== DAILY_DISCIPLINE;
}

/** The course on which a discipline is played. */
export function courseIdOf(discipline = ''): CourseId | 'daily' {
  if (discipline === DAILY_DISCIPLINE) return 'daily';
  return COURSE_IDS.find((course) => discipline.endsWith(`-${course}`)) ?? 'full';
}
