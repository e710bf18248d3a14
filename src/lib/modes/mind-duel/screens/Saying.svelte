<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MIND_READER_AVATAR } from '$lib/core/seat';
  import Avatar from '$lib/ui/players/Avatar.svelte';

  /** The Mind reader's face, and what it says. It glows when it has read the player. */
  const { isSmug, children }: { isSmug: boolean; children: Snippet } = $props();
</script>

<div class={['row', { smug: isSmug }]}>
  <Avatar avatar={MIND_READER_AVATAR} size="clamp(56px, 11vh, 96px)" />
  <p class="card row grow">{@render children()}</p>
</div>

<style>
  div :global(img) {
    transition:
      rotate var(--arrive) var(--spring),
      box-shadow var(--arrive);
  }
  .smug :global(img) {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 var(--wide) var(--gold);
    rotate: -10deg;
  }
  p {
    min-height: clamp(56px, 8vh, 68px);
    padding: var(--small) var(--gap);
    border-end-start-radius: var(--tight);
  }
  .smug p {
    border-color: var(--highlight);
  }
</style>
