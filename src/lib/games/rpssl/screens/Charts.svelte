<script lang="ts">
  import type { Bout } from '$lib/core/bout';
  import { sum } from '$lib/core/lists';
  import { formatCount } from '$lib/language/format';
  import { GESTURES } from '../rules/gestures';
  import { mixOf, SITUATIONS, tellsOf, type Situation } from '../rules/stats';
  import Hand from './Hand.svelte';

  const { bouts, player }: { bouts: readonly Bout[]; player: { id: string; name: string } } =
    $props();

  const TALLEST = 56;

  const mix = $derived(mixOf(bouts, player.id));
  const tells = $derived(tellsOf(mix));
  const heightOf = (count: number): number =>
    Math.max(2, (TALLEST * count) / Math.max(1, ...mix.overall));
</script>

<div class="card stack">
  <h3><bdi>{player.name}</bdi>’s tell</h3>
  {#each tells as { situation, gesture, count, of } (situation)}
    <p class="highlight">
      {SITUATIONS[situation]}, {gesture}: {formatCount(count)} of {formatCount(of)} throws.
    </p>
  {:else}
    <p>Hard to read: nothing here that chance would not give.</p>
  {/each}

  <svg viewBox="0 0 250 76" role="img" aria-label="The mix of gestures, as in the table below">
    {#each mix.overall as count, index (index)}
      <rect
        x={8 + index * 50}
        y={76 - heightOf(count)}
        width="34"
        height={heightOf(count)}
        rx="5"
        style:fill="var(--{GESTURES[index]})"
      />
      <text x={25 + index * 50} y={71 - heightOf(count)}>
        {Math.round((100 * count) / Math.max(1, sum(mix.overall)))}%
      </text>
    {/each}
  </svg>
  <table aria-label="Throws by situation">
    <thead>
      <tr>
        {#each GESTURES as gesture (gesture)}<th scope="col">
            <Hand {gesture} size="32px" /><span class="unseen">{gesture}</span>
          </th>{/each}
      </tr>
    </thead>
    {#each Object.entries(SITUATIONS) as [situation, label] (situation)}
      <tbody>
        <tr><th scope="rowgroup" colspan="5" class="quiet">{label}</th></tr>
        <tr>
          {#each mix[situation as Situation] as count, index (index)}<td>
              {formatCount(count)}
            </td>{/each}
        </tr>
      </tbody>
    {/each}
  </table>
</div>

<style>
  text {
    fill: var(--text);
    font-size: 12px;
    text-anchor: middle;
  }
  table {
    table-layout: fixed;
    font-size: min(0.9rem, 5vw);
    text-align: center;
  }
  thead th {
    position: relative;
  }
  thead :global(.hand) {
    margin: auto;
  }
  .quiet {
    padding-top: var(--small);
    border-bottom: 1px solid var(--raised);
    font-weight: 400;
    text-align: start;
  }
</style>
