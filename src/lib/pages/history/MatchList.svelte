<script lang="ts">
  import type { Snippet } from 'svelte';
  import { latestMatches } from '$lib/storage/lists';
  import { watch } from '$lib/storage/watch.svelte';
  import Button from '$lib/ui/Button.svelte';
  import MatchCard from './MatchCard.svelte';

  const {
    list,
    title,
    isFinished,
    empty,
  }: { list: string; title: string; isFinished?: boolean; empty?: Snippet } = $props();

  /** About a screenful, so that the first rows come quickly. */
  const FIRST = 10;
  const MORE = 50;
  let count = $state(FIRST);

  // One more than is shown says whether there are more.
  const entries = watch(() => latestMatches(list, count + 1));
</script>

{#if entries.value?.length}
  <h2>{title}</h2>
  <ul aria-label={title}>
    {#each entries.value.slice(0, count) as { id, match } (id)}
      <li>
        {#if match.ok}
          <MatchCard match={match.value} {isFinished} />
        {:else}
          <p class="card quiet">
            A damaged or newer match cannot be read, because {match.problem}. It is kept as it is.
          </p>
        {/if}
      </li>
    {/each}
  </ul>
  {#if entries.value.length > count}<Button small kind="quiet" onclick={() => (count += MORE)}>
      Show more
    </Button>{/if}
{:else if entries.value}
  {@render empty?.()}
{/if}

<style>
  ul {
    display: grid;
    gap: var(--small);
  }
</style>
