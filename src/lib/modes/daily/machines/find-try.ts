import { dayOf, type Day } from '$lib/core/day';
import { withAssist } from '$lib/core/profile';
import { sure } from '$lib/core/result';
import { seatsAgain, type Seat } from '$lib/core/seat';
import type { Services, UsedTry } from '$lib/core/services';
import { numberedGuest } from '../rules/shooter';

export interface FoundTry {
  readonly shooter: Seat;
  readonly day: Day;
  /** Nothing, while the try is still to be had. */
  readonly used?: UsedTry;
}

/** A person's try of today. A guest with no name yet takes the first number that has not played. */
export async function findTry(services: Services, person: Seat): Promise<FoundTry> {
  const day = dayOf(services.now());
  if (person.name) {
    const shooter = sure(seatsAgain([person], services.profiles())[0]);
    return { shooter, day, used: await services.usedTry(shooter, day) };
  }
  let number = 1;
  while (await services.usedTry(numberedGuest(number), day)) number++;
  return { shooter: withAssist(numberedGuest(number), person.assist), day };
}
