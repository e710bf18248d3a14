<script lang="ts">
  import { sure, unwrap } from '$lib/core/result';
  import type { Rivalry as RivalryRecord } from '$lib/records/rivalry';
  import CountUp from '$lib/ui/match/CountUp.svelte';
  import Rivalry from '$lib/ui/match/Rivalry.svelte';
  import Stage from '$lib/ui/results/Stage.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import { replay, type RpsslMatch } from '../rules/replay';

  const { match, rivalry }: { match: RpsslMatch; rivalry?: RivalryRecord } = $props();

  const { winner, tally } = $derived(unwrap(replay(match)));
  const victor = $derived(sure(match.players[sure(winner)]));
</script>

<Stage winners={[victor]}>
  <h1><Message id="rpssl.winsMatch" values={{ player: victor }} large /></h1>
  <p class="display">
    <CountUp value={Math.max(...tally)} /> – <CountUp value={Math.min(...tally)} />
  </p>
</Stage>
{#if rivalry}<Rivalry {rivalry} />{/if}

<style>
  p {
    color: var(--quiet);
    font-size: 1.75rem;
  }
</style>
