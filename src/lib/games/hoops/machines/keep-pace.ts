import { profileOf, type Seat } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import type { Thumbs } from '$lib/core/thumb';

/** Saves new paces with a seat's profile, if it has one and they have changed. */
export function keepPace(services: Services, seat: Seat, change: (thumbs: Thumbs) => Thumbs): void {
  const profile = profileOf(seat, services.profiles());
  if (!profile) return;
  const before = profile.thumbs ?? {};
  const thumbs = change(before);
  if (thumbs !== before) services.keepProfile({ ...profile, thumbs });
}
