import { accept, refuse, type Result } from '$lib/core/result';
import { counted } from '$lib/language/format';
import type { Backup } from '$lib/storage/backup/format';
import { collectBackup } from '$lib/storage/backup/export';
import type { Parcel } from '$lib/platform/delivery.svelte';

/** Packs what is stored, so that a failed read never passes for an empty or a whole one. */
export async function storedParcel(
  pack: (backup: Backup) => Parcel & { readonly isEmpty: boolean },
): Promise<Result<Parcel>> {
  const { backup, unreadable, isComplete } = await collectBackup();
  const { isEmpty, ...parcel } = pack(backup);
  if (isEmpty && !isComplete) return refuse('Storage could not be read, so nothing was exported.');

  const caveats: string[] = [];
  if (!isComplete)
    caveats.push('This is partial: storage could not be read, so it has only what is in memory.');
  if (unreadable > 0) caveats.push(`${counted(unreadable, 'unreadable record')} left out.`);
  return accept({ ...parcel, caveats });
}
