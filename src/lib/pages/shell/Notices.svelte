<script lang="ts">
  import { t } from '$lib/language';
  import { applyUpdate, updateIsOffered } from '$lib/platform/update.svelte';
  import { hasWritesAtRisk, storageTrouble } from '$lib/storage/access.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import { reasonOf } from './reasons';

  const trouble = $derived(storageTrouble());
</script>

<div role="status">
  {#if trouble}
    <p class="trouble">
      <Message
        id={hasWritesAtRisk() ? 'notice.notSavedAtRisk' : 'notice.notSavedSetAside'}
        values={{ reason: reasonOf(trouble) }}
      />
    </p>
  {/if}
  {#if updateIsOffered()}
    <p class="row">
      <span class="grow">{t('notice.newVersion')}</span>
      <Button small kind="dark" onclick={applyUpdate}>{t('notice.update')}</Button>
    </p>
  {/if}
</div>

<style>
  p {
    padding: max(var(--tight), env(safe-area-inset-top))
      max(var(--wide), env(safe-area-inset-right)) var(--tight)
      max(var(--wide), env(safe-area-inset-left));
    background: var(--gold);
    color: var(--night);
    font-size: min(0.85rem, 5vw);
  }
  .trouble {
    background: var(--rock);
  }
</style>
