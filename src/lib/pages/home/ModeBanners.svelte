<script lang="ts">
  import type { Component } from 'svelte';
  import type { BannerNews } from '$lib/runtime/definition';
  import type { Banners } from './banner-news';

  const { banners }: { banners: Banners } = $props();

  const links = Object.entries(
    import.meta.glob<Component<{ news?: BannerNews }>>('../../modes/*/screens/HomeBanner.svelte', {
      eager: true,
      import: 'default',
    }),
  ).map(([path, Banner]) => ({ game: path.split('/').at(-3) ?? '', Banner }));
</script>

{#each links as { game, Banner } (game)}<Banner news={banners[game]} />{/each}
