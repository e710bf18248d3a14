import { COMPUTER, MIND_READER_AVATAR, type Seat } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import type { LineUpRules } from './line-up-rules';

/** The last table of any game. Another game's computer plays at this game's first level, if it has one. */
export function lastTableFor(services: Services, { levels }: LineUpRules): Seat[] {
  return services.lastTable().flatMap((seat): Seat | [] => {
    if (seat.kind !== 'computer' || levels.includes(seat.level)) return seat;
    const avatar = seat.avatar === MIND_READER_AVATAR ? COMPUTER.avatar : seat.avatar;
    return levels[0] ? { ...seat, level: levels[0], avatar } : [];
  });
}
