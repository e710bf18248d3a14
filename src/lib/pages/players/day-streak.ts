import { dayOf } from '$lib/core/day';
import type { Seat } from '$lib/core/seat';
import type { HistoryViews } from '$lib/runtime/definition';
import { dailiesOf } from '$lib/storage/tries';

/** A player's Daily streak today, with the days that they played as a guest. */
export async function dayStreakOf(seat: Seat, games: readonly HistoryViews[]): Promise<number> {
  const { items } = await dailiesOf(seat);
  const today = dayOf(Date.now());
  return Math.max(0, ...games.flatMap((game) => game.dayStreakOf?.(items, seat, today) ?? []));
}
