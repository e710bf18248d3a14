<script lang="ts">
  import { onMount } from 'svelte';
  import { eraseEverything } from '$lib/storage/erase';
  import Button from '$lib/ui/controls/Button.svelte';
  import Question from '$lib/ui/controls/Question.svelte';
  import Scold from '$lib/ui/controls/Scold.svelte';
  import Page from '../shell/Page.svelte';
  import Choices from './Choices.svelte';
  import Export from './Export.svelte';
  import Import from './Import.svelte';
  import Persistence from './Persistence.svelte';

  let step = $state<'loading' | 'settings' | 'confirmErase' | 'erased'>('loading');
  let problem = $state<string>();
  let isErasing = false;

  async function erase(): Promise<void> {
    if (isErasing) return;
    isErasing = true;
    const erased = await eraseEverything();
    isErasing = false;
    if (erased.ok) step = 'erased';
    else problem = erased.problem;
  }

  onMount(() => (step = 'settings'));
</script>

{#if step === 'confirmErase'}
  <Question
    title="Erase everything?"
    yes="Erase"
    no="Keep everything"
    onyes={erase}
    onno={() => ([step, problem] = ['settings', undefined])}
  >
    <p>
      Every player, match and setting on this device will be gone for good. Take a backup first?
    </p>
    <Export />
    <Scold message={problem} />
  </Question>
{:else}
  <Page title="Settings">
    {#if step === 'erased'}<p class="card" role="status">Everything has been erased.</p>{/if}
    {#if step !== 'loading'}
      <Choices />
      <h2>Backup</h2>
      <Export />
      <Import onimport={() => (step = 'settings')} />
      <h2>This device</h2>
      <Button small kind="danger" onclick={() => (step = 'confirmErase')}>Erase everything</Button>
      <Persistence />
    {/if}
  </Page>
{/if}

<style>
  h2 {
    margin-top: var(--gap);
  }
</style>
