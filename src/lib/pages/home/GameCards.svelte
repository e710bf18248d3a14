<script lang="ts">
  import type { Component } from 'svelte';

  const cards = Object.values(
    import.meta.glob<Component>('../../{games,modes}/*/screens/HomeCard.svelte', {
      eager: true,
      import: 'default',
    }),
  );
</script>

{#each cards as Card (Card)}<Card />{/each}
