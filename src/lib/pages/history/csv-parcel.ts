import type { Result } from '$lib/core/result';
import { t } from '$lib/language';
import type { Parcel } from '$lib/platform/delivery.svelte';
import { makeCsv } from '$lib/records/csv';
import { summaryOf } from '$lib/storage/summary';
import { storedParcel } from '../shell/stored-parcel';
import { loadViewsByMatch } from './history-views';

/** The finished matches of one list, as a CSV file. */
export async function csvParcel(list: string): Promise<Result<Parcel, string>> {
  const viewsFor = await loadViewsByMatch();
  return storedParcel((backup) => {
    const matches = backup.matches.filter((match) =>
      summaryOf(match).lists.some(([name]) => name === list),
    );
    const csv = makeCsv(matches.map((match) => ({ ...viewsFor(match).csvOf(match), match })));
    return {
      file: new File([csv], 'shoot-matches.csv', { type: 'text/csv' }),
      contents: t('history.csvContents', { count: matches.length }),
      isEmpty: matches.length === 0,
    };
  });
}
