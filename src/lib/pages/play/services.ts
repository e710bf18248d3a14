import { makeId } from '$lib/core/id';
import { secureRandom } from '$lib/core/random';
import type { Services } from '$lib/core/services';
import { reducesMotion } from '$lib/platform/appearance';

import { discardMatch } from '$lib/storage/matches';
import { prefer, preferences } from '$lib/platform/preferences.svelte';
import { savedProfiles, saveProfile } from '$lib/storage/profiles.svelte';
import { recalledBouts } from '$lib/storage/recall';

export const services: Services = {
  random: secureRandom,
  makeId,
  now: () => Date.now(),
  stopwatch: () => performance.now(),
  reducesMotion,
  preferences,
  prefer,
  profiles: savedProfiles,
  keepProfile: (profile) => void saveProfile(profile),
  discardMatch: (id) => void discardMatch(id),
  boutsAgainstComputer: recalledBouts,
};
