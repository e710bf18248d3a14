<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Avatar as AvatarName } from '$lib/core/profile';
  import Avatar from './Avatar.svelte';

  /** A screen's heading, beside a player's avatar and with an optional big number. */
  const { avatar, children, figure }: { avatar: AvatarName; children: Snippet; figure?: Snippet } =
    $props();
</script>

<div class="row">
  <Avatar {avatar} size="52px" />
  <div class="grow">{@render children()}</div>
  {#if figure}<p class="display">{@render figure()}</p>{/if}
</div>

<style>
  .grow :global(h1) {
    font-size: min(2rem, 11vw);
  }
  p {
    flex: none;
    /* Room for two digits, so that a score which counts up moves nothing. */
    min-width: 1.05em;
    text-align: end;
    padding-inline-end: var(--tight);
    font-size: min(4.25rem, 19vw, 17vh);
    line-height: 0.9;
  }
</style>
