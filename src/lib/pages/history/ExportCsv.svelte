<script lang="ts">
  import { counted } from '$lib/core/words';
  import { recordFor } from '$lib/games/catalogue';
  import { download } from '$lib/platform/share';
  import { makeCsv } from '$lib/records/csv';
  import { reportOf } from '$lib/records/report';
  import { collectBackup } from '$lib/storage/backup/transfer';
  import Button from '$lib/ui/Button.svelte';

  let status = $state('');

  async function exportCsv(): Promise<void> {
    const { backup, unreadable } = await collectBackup();
    const csv = makeCsv(
      backup.matches.map((match) => ({ id: match.id, report: reportOf(recordFor(match), match) })),
    );
    download(new File([csv], 'shoot-matches.csv', { type: 'text/csv' }));
    status = `Exported ${counted(backup.matches.length, 'finished match', 'finished matches')}.`;
    if (unreadable > 0) status += ` ${counted(unreadable, 'unreadable record')} left out.`;
  }
</script>

<div class="wrap">
  <Button small kind="quiet" onclick={exportCsv}>Export CSV</Button>
  <p class="quiet" role="status">{status}</p>
</div>

<style>
  div {
    align-items: center;
  }
</style>
