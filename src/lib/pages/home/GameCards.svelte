<script lang="ts">
  import type { Component } from 'svelte';
  import { inCatalogueOrder } from '../shell/catalogue-order';

  const cards = inCatalogueOrder(
    import.meta.glob<Component>('../../{games,modes}/*/screens/HomeCard.svelte', {
      eager: true,
      import: 'default',
    }),
  );
</script>

{#each cards as Card (Card)}<Card />{/each}
