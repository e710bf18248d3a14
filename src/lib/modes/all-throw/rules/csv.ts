// These values are a file format that spreadsheets rely on, so they are never translated.
import { CSV_GAME } from '$lib/games/rpssl/rules/csv';
import type { CsvEntry } from '$lib/records/csv';
import { gesturesBy, placingsOf } from './record';
import type { AllThrowMatch } from './replay';

export function csvOf(match: AllThrowMatch): CsvEntry {
  return {
    game: CSV_GAME,
    format: 'All throw',
    rows: placingsOf(match).map((placing) => ({
      ...placing,
      detail: gesturesBy(match, placing.seat).join(' '),
      remark: placing.verdict === 'withdrew' ? 'Withdrew' : '',
    })),
  };
}
