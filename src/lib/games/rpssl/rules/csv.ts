// Spreadsheets depend on these values, so they are the same in every language.
import type { CsvEntry } from '$lib/records/csv';
import { rpsslRecord } from './record';
import { gesturesBy, type HostedLength, type RpsslMatch } from './replay';

export const CSV_GAME = 'Rock Paper Scissors Spock Lizard';

const FORMATS: Record<HostedLength, string> = {
  1: 'One throw',
  3: 'Three rounds',
  5: 'Five rounds',
};

export function csvOf(match: RpsslMatch): CsvEntry {
  return {
    game: CSV_GAME,
    format: FORMATS[match.settings.rounds],
    rows: rpsslRecord.placingsOf(match).map((placing) => ({
      ...placing,
      detail: gesturesBy(match, placing.seat).join(' '),
      remark: '',
    })),
  };
}
