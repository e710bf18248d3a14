<script lang="ts">
  import Ball from '$lib/ui/theme/Ball.svelte';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Scold from '$lib/ui/controls/Scold.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Who from '$lib/ui/players/Who.svelte';
  import type { MatchEvent } from '../machines/match-machine';
  import { stationName, STATIONS } from '../rules/turn';
  import BallLegend from './BallLegend.svelte';
  import CourtMap from './CourtMap.svelte';
  import { placesSentence } from './stakes';
  import type { RackView } from './views';

  const { view, send }: ScreenProps<RackView, MatchEvent> = $props();

  const WHERE = [
    'left corner',
    'left wing',
    '',
    'top of the key',
    '',
    'right wing',
    'right corner',
  ];

  const stake = $derived(
    view.target ? `${view.target.score} to beat` : view.places && placesSentence(view.places),
  );

  const choose = (rack: unknown): void => send({ type: 'CHOOSE_RACK', rack: Number(rack) });
</script>

<Screen keys={{ digit: choose }} resetKey={view.shooter.name}>
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}
  {#snippet head()}
    <Who avatar={view.shooter.avatar}>
      <h1><Name name={view.shooter.name} />, you’re up</h1>
      <p class="quiet">
        {[view.stage, view.position, stake].filter(Boolean).join(' · ')}
      </p>
    </Who>
    <p>
      Where does your <span class="highlight">money rack</span> go? All five of its balls are worth 2.
    </p>
    <Scold
      message={view.isScolded ? 'There are only five racks. Choose 1, 2, 3, 4 or 5.' : undefined}
    />
  {/snippet}

  <div class="room">
    <div class="map">
      <CourtMap label="The court">
        {#snippet marker(station)}
          {#if STATIONS[station] === 'starry'}
            <Ball size="2.2em" kind="starry" />Starry · 3
          {:else}
            <button
              type="button"
              class="display press"
              aria-label="{stationName(station)}, {WHERE[station]}"
              aria-keyshortcuts={String(STATIONS[station])}
              onclick={() => choose(STATIONS[station])}
            >
              {STATIONS[station]}
            </button>
          {/if}
        {/snippet}
      </CourtMap>
    </div>
  </div>
  <BallLegend />
</Screen>

<style>
  .room {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 240px;
    container-type: size;
  }
  .map {
    width: min(100cqw, 92cqh);
  }
  button {
    width: max(46px, 18cqw);
    aspect-ratio: 1;
    border: 3px solid var(--white);
    border-radius: 50%;
    background: var(--night);
    color: var(--white);
    font-size: max(26px, 10cqw);
  }
  button:active {
    background: var(--gold);
    color: var(--night);
  }
  button:focus-visible {
    outline-color: var(--night);
  }
</style>
