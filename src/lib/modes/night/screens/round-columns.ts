import { t } from '$lib/language';
import type { RoundColumn } from '$lib/ui/results/report';
import { EVENT_CELLS } from '../rules/csv';
import { startersOf, type Night } from '../rules/night';
import { progressOf } from '../rules/replay';

/** The points from each event, after any starting credits. A shoot-off shows its scores. */
export function roundColumnsOf(night: Night): RoundColumn[] {
  const { events, table } = progressOf(night);
  const column = (
    code: string,
    title: string,
    valueOf: (seat: number) => number | undefined,
  ): RoundColumn => ({
    code,
    title,
    cells: night.players.map((_, seat) => {
      const shown = valueOf(seat);
      return shown === undefined ? undefined : { shown };
    }),
  });
  const credits = column('credit', t('night.creditColumn'), (seat) =>
    seat < startersOf(night) ? undefined : table.find((row) => row.seat === seat)?.credit,
  );
  const played = events.map(({ index, kind, placings }) =>
    column(`event ${index + 1} ${EVENT_CELLS[kind]}`, t(`night.eventName.${kind}`), (seat) => {
      const placing = placings.find((each) => each.seat === seat);
      return kind === 'shootOff' ? placing?.score : placing?.points;
    }),
  );
  return credits.cells.some(Boolean) ? [credits, ...played] : played;
}
