<script lang="ts">
  import { sure, unwrap } from '$lib/core/result';
  import CountUp from '$lib/ui/CountUp.svelte';
  import Name from '$lib/ui/Name.svelte';
  import Rivalry from '$lib/ui/Rivalry.svelte';
  import Stage from '$lib/ui/Stage.svelte';
  import { DISCIPLINE } from '../record';
  import { replay, type RpsslMatch } from '../rules';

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
