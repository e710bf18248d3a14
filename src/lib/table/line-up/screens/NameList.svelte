<script lang="ts">
  import { t } from '$lib/language';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Scold from '$lib/ui/controls/Scold.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { LineUpEvent } from '../line-up-machine';
  import type { ListView } from './views';

  const { view, send }: ScreenProps<ListView, LineUpEvent> = $props();
  let text = $state('');
  /** The problem is hidden by typing, and comes back if the list is refused again. */
  let problem = $derived(view.problem);

  const use = (): void => send({ type: 'USE_LIST', text });
</script>

<Screen keys={{ Enter: use }}>
  {#snippet bar()}<Back onclick={() => send({ type: 'BACK' })} />{/snippet}
  {#snippet head()}
    <h1>{t('table.listTitle')}</h1>
    <p class="quiet">
      {t('table.listAdvice')}
    </p>
  {/snippet}
  <label class="quiet" for="names">{t('table.names')}</label>
  <textarea
    id="names"
    class="entry"
    dir="auto"
    rows="6"
    aria-invalid={problem ? true : undefined}
    aria-describedby={problem && 'names-problem'}
    oninput={() => (problem = undefined)}
    bind:value={text}></textarea>
  <Scold id="names-problem" message={problem} />
  {#snippet actions()}<Button onclick={use}>{t('common.continue')}</Button>{/snippet}
</Screen>
