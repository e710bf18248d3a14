<script lang="ts">
  import { shownName } from '$lib/language';
  import type { Named } from '$lib/language/value';

  /** Where a name is set `large`, a long one is set smaller, to leave the game its room. */
  const { player, large }: { player: Named; large?: boolean } = $props();

  const LONG = 13;
  const name = $derived(shownName(player));
</script>

<bdi class={{ long: large && name.length >= LONG }}>{name}</bdi>

<style>
  .long {
    display: inline-block;
    font-size: max(0.75rem, 0.62em);
    line-height: 1.15;
  }
</style>
