import { t } from '$lib/language';
import type { Observation } from '../strategies/noticing';

/** What the Mind reader says of a habit. Each kind of habit has its own values for the message. */
export function observationSentence(seen: Observation): string {
  if ('gesture' in seen) return t(`rpssl.${seen.habit}Habit`, seen);
  if ('period' in seen) return t('rpssl.loopHabit', seen);
  return t(`rpssl.${seen.habit}Habit`, seen);
}
