<script lang="ts">
  import type { Bout } from '$lib/core/bout';
  import Figures from '$lib/ui/results/Figures.svelte';
  import { shootingOf } from '../rules/stats';
  import { stationName } from '../rules/turn';
  import CourtMap from './CourtMap.svelte';
  import ScoreChart from './ScoreChart.svelte';

  const { bouts, player }: { bouts: readonly Bout[]; player: { id: string } } = $props();

  const { scores, best, stations } = $derived(shootingOf(bouts, player.id));
  const rates = $derived(stations.map(({ made, taken }) => Math.round((100 * made) / taken)));
</script>

{#if scores.length > 0}
  <Figures
    figures={[
      ['best score', best],
      ['latest score', scores.at(-1) ?? 0],
    ]}
  />
  <div class="card stack">
    <h3>Scores</h3>
    <ScoreChart {scores} />
  </div>
  <div class="card stack">
    <h3>Where they go in</h3>
    <CourtMap label="Make rates by station">
      {#snippet marker(station)}
        <p class={{ hot: rates[station] === Math.max(...rates) }}>
          {stationName(station)} <span class="display">{rates[station]}%</span>
        </p>
      {/snippet}
    </CourtMap>
  </div>
{/if}

<style>
  p {
    display: grid;
    padding: var(--tight) 6px;
    border: 1px solid transparent;
    border-radius: var(--gap);
    background: var(--night);
    color: var(--white);
    text-align: center;
  }
  .hot {
    background: var(--gold);
    color: var(--night);
  }
  .display {
    font-size: 8cqw;
  }
</style>
