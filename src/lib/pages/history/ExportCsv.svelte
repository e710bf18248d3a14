<script lang="ts">
  import { counted } from '$lib/language/format';
  import { recordFor } from '$lib/catalogue';
  import { Delivery } from '$lib/platform/delivery.svelte';
  import { storedParcel } from '../shell/stored-parcel';
  import { makeCsv } from '$lib/records/csv';
  import { reportOf } from '$lib/ui/results/report';
  import Button from '$lib/ui/controls/Button.svelte';

  const delivery = new Delivery();

  function exportCsv(): void {
    delivery.send('save', () =>
      storedParcel(({ matches }) => {
        const csv = makeCsv(
          matches.map((match) => ({ id: match.id, report: reportOf(recordFor(match), match) })),
        );
        return {
          file: new File([csv], 'shoot-matches.csv', { type: 'text/csv' }),
          contents: counted(matches.length, 'finished match', 'finished matches'),
          isEmpty: matches.length === 0,
        };
      }),
    );
  }
</script>

<div class="wrap">
  <Button small kind="quiet" onclick={exportCsv}>Export CSV</Button>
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
