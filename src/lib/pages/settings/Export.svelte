<script lang="ts">
  import { counted } from '$lib/core/words';
  import { canShare, copy, download, shareOrDownload } from '$lib/platform/share';
  import { makeBackupText } from '$lib/storage/backup/format';
  import { collectBackup } from '$lib/storage/backup/transfer';
  import Button from '$lib/ui/Button.svelte';

  let status = $state('');

  const nameFor = (extension: string): string =>
    `shoot-backup-${new Date().toISOString().slice(0, 10)}.${extension}`;

  /** Web Share refuses .json files, and the same text imports just as well from a .txt. */
  const asText = (text: string): File => new File([text], nameFor('txt'), { type: 'text/plain' });

  /** `deliver` says what it did with the text, or nothing if that was called off. */
  async function exportBy(deliver: (text: string) => Promise<string | undefined>): Promise<void> {
    status = '';
    const { backup, unreadable, isComplete } = await collectBackup();
    const done = await deliver(makeBackupText(backup));
    if (!done) return;
    status = `${done} ${counted(backup.profiles.length, 'player')} and ${counted(backup.matches.length, 'match', 'matches')}.`;
    if (unreadable > 0) status += ` ${counted(unreadable, 'unreadable record')} left out.`;
    if (!isComplete)
      status += ' Storage could not be read, so this is only what was played since the app opened.';
  }

  async function byDownload(text: string): Promise<string> {
    download(new File([text], nameFor('json'), { type: 'application/json' }));
    return 'Exported';
  }

  async function byShareSheet(text: string): Promise<string | undefined> {
    return (await shareOrDownload(asText(text))) === 'cancelled' ? undefined : 'Exported';
  }

  async function byClipboard(text: string): Promise<string | undefined> {
    if (await copy(text)) return 'Copied';
    status = 'This browser would not copy it. Export it as a file instead.';
    return undefined;
  }
</script>

<p class="quiet">A backup holds players and finished matches only.</p>
<div>
  <div class="wrap">
    <Button small onclick={() => exportBy(byDownload)}>Export backup</Button>
    <Button small kind="quiet" onclick={() => exportBy(byClipboard)}>Copy backup</Button>
    {#if canShare(asText(''))}<Button small kind="quiet" onclick={() => exportBy(byShareSheet)}>
        Share backup
      </Button>{/if}
  </div>
  <p role="status">{status}</p>
</div>

<style>
  .wrap > :global(*) {
    flex: 1 1 auto;
  }
</style>
