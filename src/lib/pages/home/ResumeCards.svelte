<script lang="ts">
  import { resumableMatches } from '$lib/storage/resumable';
  import { watch } from '$lib/storage/watch.svelte';
  import MatchCard from '../history/MatchCard.svelte';

  const matches = watch(resumableMatches);
</script>

{#each matches.value ?? [] as match (match.id)}<div><MatchCard {match} /></div>{/each}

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
