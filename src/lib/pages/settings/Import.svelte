<script lang="ts">
  import { accept, type Result } from '$lib/core/result';
  import type { Profile } from '$lib/core/profile';
  import { nameOf, t } from '$lib/language';
  import { listed } from '$lib/language/format';
  import { parseBackup, type Backup } from '$lib/storage/backup/format';
  import type { Merge } from '$lib/storage/backup/merge';
  import type { BackupProblem } from '$lib/storage/backup/problem';
  import { readText } from '$lib/storage/backup/text';
  import { importBackup, previewImport } from '$lib/storage/backup/import';
  import { gamesKnown } from '$lib/storage/games';
  import Button from '$lib/ui/controls/Button.svelte';
  import Scold from '$lib/ui/controls/Scold.svelte';
  import { backupRefusal, storageRefusal } from './refusals';

  type Step =
    | { name: 'idle' | 'busy' }
    | { name: 'refused'; problem: string }
    | { name: 'preview'; backup: Backup; merge: Merge }
    | { name: 'imported'; merge: Merge };

  type Reading = Promise<Result<string, BackupProblem>>;

  const MOST_NAMES = 8;

  const { onimport }: { onimport: () => void } = $props();

  let step = $state.raw<Step>({ name: 'idle' });
  let pasted = $state('');
  /** Counts the checks, so that one which was overtaken by typing is not shown. */
  let checks = 0;
  let isImporting = $state(false);

  function additions({ newProfiles, newMatches }: Merge): { players: number; matches: number } {
    return { players: newProfiles.length, matches: newMatches.length };
  }

  /** Names the players, or counts them when there are too many to name. */
  function sentenceAbout(kind: 'new' | 'joined', players: readonly Profile[]): string {
    return players.length > MOST_NAMES
      ? t(`settings.${kind}Count`, { count: players.length })
      : t(`settings.${kind}Names`, { names: listed(players.map(nameOf)) });
  }

  async function preview(reading: Reading): Promise<void> {
    const check = ++checks;
    step = { name: 'busy' };
    const next = await checked(reading);
    if (check === checks) step = next;
  }

  async function checked(reading: Reading): Promise<Step> {
    const text = await gamesKnown()
      .then(() => reading)
      .catch(() => undefined);
    if (!text) return { name: 'refused', problem: t('settings.fileUnread') };
    const backup = text.ok ? parseBackup(text.value) : text;
    if (!backup.ok) return { name: 'refused', problem: backupRefusal(backup.problem) };
    const merge = await previewImport(backup.value);
    return merge.ok
      ? { name: 'preview', backup: backup.value, merge: merge.value }
      : { name: 'refused', problem: storageRefusal(merge.problem) };
  }

  /** Drops the preview or the refusal, since the pasted text has changed. */
  function startOver(): void {
    checks++;
    step = { name: 'idle' };
  }

  async function chooseFile({
    currentTarget: field,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = field.files?.[0];
    if (file) await preview(readText(file));
    // So that choosing the same file again counts as a change.
    field.value = '';
  }

  async function merge(): Promise<void> {
    if (step.name !== 'preview') return;
    const { backup } = step;
    step = { name: 'busy' };
    isImporting = true;
    const merged = await importBackup(backup);
    isImporting = false;
    if (merged.ok) onimport();
    step = merged.ok
      ? { name: 'imported', merge: merged.value }
      : { name: 'refused', problem: storageRefusal(merged.problem) };
  }
</script>

{#snippet newGroups({ newGroups: { length: count } }: Merge)}
  {#if count > 0}<p>{t('settings.newGroups', { count })}</p>{/if}
{/snippet}

<div class="card stack">
  <label for="backup-file"><strong>{t('settings.importBackup')}</strong></label>
  <input id="backup-file" type="file" disabled={isImporting} onchange={chooseFile} />
  <label class="quiet" for="backup-text">{t('settings.pasteBackup')}</label>
  <textarea
    id="backup-text"
    class="entry"
    dir="ltr"
    rows="2"
    spellcheck="false"
    disabled={isImporting}
    oninput={startOver}
    bind:value={pasted}></textarea>
  {#if pasted}<Button
      disabled={isImporting}
      small
      kind="quiet"
      onclick={() => preview(Promise.resolve(accept(pasted)))}
    >
      {t('settings.checkPasted')}
    </Button>{/if}

  <Scold message={step.name === 'refused' ? step.problem : undefined} />
  <div role="status">
    {#if step.name === 'busy'}
      {t('settings.working')}
    {:else if step.name === 'imported'}
      <p class="highlight">{t('settings.imported', additions(step.merge))}</p>
      {@render newGroups(step.merge)}
    {:else if step.name === 'preview'}
      <p class="highlight">{t('settings.willAdd', additions(step.merge))}</p>
      {#if step.merge.newProfiles.length > 0}
        <p>{sentenceAbout('new', step.merge.newProfiles)}</p>
      {/if}
      {#if step.merge.gainers.length > 0}
        <p>{sentenceAbout('joined', step.merge.gainers)}</p>
      {/if}
      {@render newGroups(step.merge)}
    {/if}
  </div>
  {#if step.name === 'preview'}
    <div class="wrap" {@attach (answers) => answers.scrollIntoView({ block: 'nearest' })}>
      <Button small onclick={merge}>{t('settings.import')}</Button>
      <Button small kind="quiet" onclick={() => (step = { name: 'idle' })}>
        {t('common.cancel')}
      </Button>
    </div>
  {/if}
</div>

<style>
  .card {
    gap: var(--small);
  }
  input {
    width: 100%;
    min-height: var(--target);
  }
  input::file-selector-button {
    min-height: var(--target);
    padding-inline: var(--gap);
    border: 1px solid transparent;
    border-radius: var(--gap);
    background: var(--raised);
    color: inherit;
    font: inherit;
    font-weight: 700;
  }
  .wrap > :global(*) {
    flex: 1;
  }
</style>
