// Spreadsheets depend on these values, so they are the same in every language.
import { CSV_GAME } from '$lib/games/rpssl/rules/csv';
import type { CsvEntry } from '$lib/records/csv';
import { gesturesBy, placingsOf } from './record';
import { READER, type MindDuel } from './replay';

export function csvOf(match: MindDuel): CsvEntry {
  return {
    game: CSV_GAME,
    format: 'Duel',
    rows: placingsOf(match).map((placing) => ({
      ...placing,
      detail: gesturesBy(match, placing.seat).join(' '),
      remark: placing.seat === READER ? 'Foreseen' : 'Not foreseen',
    })),
  };
}
