<script lang="ts">
  import { sure, unwrap } from '$lib/core/result';
  import CountUp from '$lib/ui/match/CountUp.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import Rivalry from '$lib/ui/match/Rivalry.svelte';
  import Stage from '$lib/ui/results/Stage.svelte';
  import { DISCIPLINE } from '../rules/record';
  import { replay, type RpsslMatch } from '../rules/replay';

  /** `showsRivalry` is for a match that is already in the records. */
  const { match, showsRivalry }: { match: RpsslMatch; showsRivalry?: boolean } = $props();

  const { winner, tally } = $derived(unwrap(replay(match)));
  const victor = $derived(sure(match.players[sure(winner)]));
</script>

<Stage winners={[victor]}>
  <h1><Name name={victor.name} /> wins the match</h1>
  <p class="display">
    <CountUp value={Math.max(...tally)} /> – <CountUp value={Math.min(...tally)} />
  </p>
</Stage>
{#if showsRivalry}<Rivalry seats={match.players} discipline={DISCIPLINE} />{/if}

<style>
  p {
    color: var(--quiet);
    font-size: 1.75rem;
  }
</style>
