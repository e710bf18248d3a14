// These values are a file format that spreadsheets rely on, so they are never translated.
import type { CsvEntry } from '$lib/records/csv';
import { tournamentRecord } from './record';
import { scheduleOf, type Format, type Tournament } from './replay';
import { resultsOf } from './table';

const FORMAT_CELLS: Record<Format, string> = {
  knockout: 'Knockout tournament',
  league: 'League tournament',
};

function walkoverCell(count: number): string {
  if (count === 0) return '';
  return count === 1 ? 'Plus 1 walkover' : `Plus ${count} walkovers`;
}

export function csvOf(tournament: Tournament): CsvEntry {
  const schedule = scheduleOf(tournament);
  return {
    game: 'Rock Paper Scissors Spock Lizard',
    format: FORMAT_CELLS[schedule.format],
    rows: tournamentRecord.placingsOf(tournament).map((placing) => {
      const { played, walkovers } = resultsOf(schedule, placing.seat);
      return {
        ...placing,
        detail: played.map((isWin) => (isWin ? 'won' : 'lost')).join(' '),
        remark: placing.verdict === 'withdrew' ? 'Withdrew' : walkoverCell(walkovers),
      };
    }),
  };
}
