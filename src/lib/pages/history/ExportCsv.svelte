<script lang="ts">
  import { refuse, type Result } from '$lib/core/result';
  import { t } from '$lib/language';
  import { withMessages } from '$lib/language/loading';
  import { Delivery, type Parcel } from '$lib/platform/delivery.svelte';
  import Button from '$lib/ui/controls/Button.svelte';

  /** The list that History's filters have chosen. */
  const { list }: { list: string } = $props();

  const delivery = new Delivery();

  function packCsv(): Promise<Result<Parcel, string>> {
    return withMessages(import('./csv-parcel'))
      .then(({ csvParcel }) => csvParcel(list))
      .catch(() => refuse(t('history.csvNotLoaded')));
  }
</script>

<div class="wrap">
  <Button small kind="quiet" onclick={() => delivery.send('save', packCsv)}>
    {t('history.exportCsv')}
  </Button>
  {#if delivery.secondTap}
    <Button small onclick={delivery.secondTap.onclick}>{delivery.secondTap.label}</Button>
  {/if}
  <p class="quiet" role="status">{delivery.status}</p>
</div>

<style>
  div {
    align-items: center;
  }
</style>
