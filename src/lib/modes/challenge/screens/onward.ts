import { t } from '$lib/language';
import { addressOf } from '$lib/platform/address';
import type { Onward } from '$lib/runtime/definition';
import type { ChallengeMatch } from '../rules/challenge';

/** A link is answered once, so a finished challenge leads to the game that it came from. */
export function onwardFrom({ settings: { day } }: ChallengeMatch): Onward {
  return {
    label: t(day ? 'daily.playToday' : 'hoops.title'),
    href: addressOf(day ? 'daily' : 'hoops'),
  };
}
