// These values are a file format that spreadsheets rely on, so they are never translated.
import { CSV_GAME } from '$lib/games/rpssl/rules/csv';
import type { CsvEntry } from '$lib/records/csv';
import { tournamentRecord } from './record';
import { scheduleOf, type Format, type Tournament } from './replay';
import { resultsOf, type Results } from './table';

const FORMAT_CELLS: Record<Format, string> = {
  knockout: 'Knockout tournament',
  league: 'League tournament',
};

function remarkCell({ withdrew, walkovers }: Results): string {
  if (walkovers === 0) return withdrew ? 'Withdrew' : '';
  const counted = walkovers === 1 ? '1 walkover' : `${walkovers} walkovers`;
  return withdrew ? `Withdrew, plus ${counted}` : `Plus ${counted}`;
}

export function csvOf(tournament: Tournament): CsvEntry {
  const schedule = scheduleOf(tournament);
  return {
    game: CSV_GAME,
    format: FORMAT_CELLS[schedule.format],
    rows: tournamentRecord.placingsOf(tournament).map((placing) => {
      const results = resultsOf(schedule, placing.seat);
      return {
        ...placing,
        detail: results.played.map((isWin) => (isWin ? 'won' : 'lost')).join(' '),
        remark: remarkCell(results),
      };
    }),
  };
}
