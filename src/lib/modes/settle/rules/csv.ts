// Spreadsheets depend on these values, so they are the same in every language.
import type { CsvEntry } from '$lib/records/csv';
import { settleRecord } from './record';
import { gesturesBy, type Settlement } from './replay';

export function csvOf(settlement: Settlement): CsvEntry {
  const { stake } = settlement.settings;
  const owed = stake?.kind === 'typed' ? stake.text : (stake?.kind ?? '');
  return {
    game: 'Settle it',
    format: 'One throw',
    rows: settleRecord.placingsOf(settlement).map((placing) => ({
      ...placing,
      detail: gesturesBy(settlement, placing.seat).join(' '),
      remark: placing.verdict === 'loss' ? owed : '',
    })),
  };
}
