<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/language';
  import Button from '$lib/ui/controls/Button.svelte';

  /** Draws the start of a long list, and more of it on request. */
  const { items, children }: { items: readonly T[]; children: Snippet<[T[]]> } = $props();

  const FIRST = 20;
  const MORE = 100;

  let count = $state(FIRST);
</script>

{@render children(items.slice(0, count))}
{#if items.length > count}
  <Button small kind="quiet" onclick={() => (count += MORE)}>
    {t('players.showMore', { count: Math.min(MORE, items.length - count) })}
  </Button>
{/if}
