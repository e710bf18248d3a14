<script lang="ts">
  import type { Night } from '../rules/night';
  import { progressOf } from '../rules/replay';
  import { outcomeOf } from './cup-view';
  import EventDetail from './EventDetail.svelte';
  import FinalTable from './FinalTable.svelte';

  const { match: night }: { match: Night } = $props();
  const { events } = $derived(progressOf(night));
</script>

<FinalTable outcome={outcomeOf(night)} />
{#each events as event (event.index)}<EventDetail {night} {event} />{/each}
