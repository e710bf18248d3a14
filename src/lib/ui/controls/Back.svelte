<script lang="ts">
  import ChevronIcon from '~icons/fa6-solid/chevron-left';
  import HomeIcon from '~icons/fa6-solid/house';
  import { addressOf } from '$lib/platform/address';
  import IconButton from './IconButton.svelte';

  /** With neither prop, it leads home. */
  const { href, onclick }: { href?: string; onclick?: () => void } = $props();
</script>

{#if href || onclick}
  <IconButton icon={ChevronIcon} label="Back" caption="Back" {href} {onclick} />
{:else}
  <IconButton icon={HomeIcon} label="Home" href={addressOf()} />
{/if}
