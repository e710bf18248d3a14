<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { COMPUTER_KEY } from '$lib/core/seat';
  import { GAMES } from '$lib/games/catalogue';
  import { addressOf } from '$lib/platform/address';
  import { latestMatches } from '$lib/storage/lists';
  import { savedProfiles } from '$lib/storage/profiles.svelte';
  import { finishedList, UNDERWAY, UNREADABLE } from '$lib/storage/summary';
  import { tidyStorage } from '$lib/storage/upkeep';
  import { watch } from '$lib/storage/watch.svelte';
  import Empty from '../shell/Empty.svelte';
  import ExportCsv from './ExportCsv.svelte';
  import MatchList from './MatchList.svelte';

  const { route, player }: { route: string; player: string } = $props();

  const titles = new Map(GAMES.map((game) => [game.route, game.title]));
  const hasAny = watch(async () => (await latestMatches(finishedList(), 1)).length > 0);

  function filter(change: { game?: string; player?: string }): void {
    void goto(addressOf('history', { game: route, player, ...change }), {
      replaceState: true,
      keepFocus: true,
    });
  }

  onMount(tidyStorage);
</script>

{#if hasAny.value !== undefined}
  {#if hasAny.value}
    <div class="filters wrap">
      <p>
        <label class="quiet" for="game">Game</label>
        <select
          id="game"
          class="entry"
          value={route}
          onchange={(event) => filter({ game: event.currentTarget.value })}
        >
          <option value="">Both games</option>
          {#each titles as [value, title] (value)}<option {value}>{title}</option>{/each}
        </select>
      </p>
      <p>
        <label class="quiet" for="player">Player</label>
        <select
          id="player"
          class="entry"
          value={player}
          onchange={(event) => filter({ player: event.currentTarget.value })}
        >
          <option value="">Everyone</option>
          {#each savedProfiles() as { id, name } (id)}<option value={id}>{name}</option>{/each}
          <option value={COMPUTER_KEY}>The computer</option>
        </select>
      </p>
    </div>
    <ExportCsv />
  {/if}
  {#if !route && !player}<MatchList list={UNDERWAY} title="Still to finish" />{/if}
  <MatchList list={finishedList({ route, player })} title="Finished" isFinished>
    {#snippet empty()}<Empty
        message={hasAny.value
          ? 'No match fits. Try another game or player.'
          : 'No finished matches yet. Play one, and it will be kept here.'}
      />{/snippet}
  </MatchList>
  <MatchList list={UNREADABLE} title="Unreadable" />
{/if}

<style>
  .filters p {
    flex: 1 1 8rem;
  }
  select {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
