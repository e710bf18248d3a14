<script lang="ts">
  import type { Rivalry } from '$lib/records/rivalry';
  import { rivalrySentence } from './rivalry-sentence';

  /** A pair's head-to-head score. Its line is kept free while the record is being read. */
  const { rivalry }: { rivalry: Rivalry | undefined } = $props();
</script>

{#if rivalry}
  <p class="highlight centred" aria-busy={!rivalry.record}>{rivalrySentence(rivalry)}</p>
{/if}

<style>
  p {
    min-height: 1.35em;
  }
</style>
