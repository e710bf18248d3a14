<script lang="ts">
  import { accept, refuse, type Result } from '$lib/core/result';
  import { counted, isolated, listed } from '$lib/language/format';
  import { parseBackup, type Backup } from '$lib/storage/backup/format';
  import type { Merge } from '$lib/storage/backup/merge';
  import { readText } from '$lib/storage/backup/text';
  import { importBackup, previewImport } from '$lib/storage/backup/import';
  import Button from '$lib/ui/controls/Button.svelte';
  import Scold from '$lib/ui/controls/Scold.svelte';

  type Step =
    | { name: 'idle' | 'busy' }
    | { name: 'refused'; problem: string }
    | { name: 'preview'; backup: Backup; merge: Merge }
    | { name: 'imported'; merge: Merge };

  const MOST_NAMES = 8;

  const { onimport }: { onimport: () => void } = $props();

  let step = $state.raw<Step>({ name: 'idle' });
  let pasted = $state('');
  /** Counts the checks, so that one which was overtaken by typing is not shown. */
  let checks = 0;
  let isImporting = $state(false);

  const additions = ({ newProfiles, newMatches }: Merge): string =>
    `${counted(newProfiles.length, 'player')} and ${counted(newMatches.length, 'match', 'matches')}`;
  const namesOf = (people: readonly { name: string }[]): string =>
    people.length > MOST_NAMES
      ? counted(people.length, 'player')
      : listed(people.map(({ name }) => isolated(name)));

  async function preview(reading: Promise<Result<string>>): Promise<void> {
    const check = ++checks;
    step = { name: 'busy' };
    const next = await checked(reading);
    if (check === checks) step = next;
  }

  async function checked(reading: Promise<Result<string>>): Promise<Step> {
    const text = await reading.catch(() => refuse('That file could not be read. Choose it again.'));
    const backup = text.ok ? parseBackup(text.value) : text;
    if (!backup.ok) return { name: 'refused', problem: backup.problem };
    const merge = await previewImport(backup.value);
    return merge.ok
      ? { name: 'preview', backup: backup.value, merge: merge.value }
      : { name: 'refused', problem: merge.problem };
  }

  /** What was said of the old text does not hold for the new. */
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
      : { name: 'refused', problem: merged.problem };
  }
</script>

<div class="card stack">
  <label for="backup-file"><strong>Import backup</strong></label>
  <input id="backup-file" type="file" disabled={isImporting} onchange={chooseFile} />
  <label class="quiet" for="backup-text">Or paste a backup</label>
  <textarea
    id="backup-text"
    class="entry"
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
      Check pasted text
    </Button>{/if}

  <Scold message={step.name === 'refused' ? step.problem : undefined} />
  <div role="status">
    {#if step.name === 'busy'}
      Working…
    {:else if step.name === 'imported'}
      <p class="highlight">Imported {additions(step.merge)}.</p>
    {:else if step.name === 'preview'}
      <p class="highlight">This will add {additions(step.merge)}.</p>
      {#if step.merge.newProfiles.length > 0}<p>
          New here: {namesOf(step.merge.newProfiles)}.
        </p>{/if}
      {#if step.merge.gainers.length > 0}<p>
          One name is one person, so their matches join those of {namesOf(step.merge.gainers)} here.
        </p>{/if}
    {/if}
  </div>
  {#if step.name === 'preview'}
    <div class="wrap" {@attach (answers) => answers.scrollIntoView({ block: 'nearest' })}>
      <Button small onclick={merge}>Import</Button>
      <Button small kind="quiet" onclick={() => (step = { name: 'idle' })}>Cancel</Button>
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
