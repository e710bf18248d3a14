<script lang="ts">
  import { untrack } from 'svelte';
  import type { Preferences } from '$lib/core/preferences';
  import { latestMatches } from '$lib/storage/lists';
  import { prefer } from '$lib/storage/preferences.svelte';
  import { UNDERWAY } from '$lib/storage/summary';
  import { watch } from '$lib/storage/watch.svelte';
  import MatchCard from '../history/MatchCard.svelte';

  const MOST = 3;

  // A few spare, so that an unreadable match does not take a card's place.
  const entries = watch(() => latestMatches(UNDERWAY, 2 * MOST));
  const matches = $derived(
    entries.value?.flatMap(({ match }) => (match.ok ? match.value : [])).slice(0, MOST),
  );

  $effect(() => {
    const resumeCards = matches?.length as Preferences['resumeCards'] | undefined;
    if (resumeCards !== undefined) untrack(() => prefer({ resumeCards }));
  });
</script>

{#each matches ?? [] as match (match.id)}<div><MatchCard {match} /></div>{/each}

<style>
  div {
    padding-top: var(--small);
  }
  /* A card keeps to the room that was left for it. Its label has the whole text. */
  div :global(.grow > *) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
