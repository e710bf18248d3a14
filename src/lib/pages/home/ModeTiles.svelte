<script lang="ts">
  import type { Component } from 'svelte';
  import type { TileNews } from '$lib/runtime/definition';
  import type { News } from './tile-news';

  const { news }: { news: News } = $props();

  const tiles = Object.entries(
    import.meta.glob<Component<{ news?: TileNews }>>('../../modes/*/screens/HomeTile.svelte', {
      eager: true,
      import: 'default',
    }),
  ).map(([path, Tile]) => ({ game: path.split('/').at(-3) ?? '', Tile }));
</script>

<div class="wrap">
  {#each tiles as { game, Tile } (game)}<Tile news={news[game]} />{/each}
</div>
