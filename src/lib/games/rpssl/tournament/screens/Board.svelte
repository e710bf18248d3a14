<script lang="ts">
  import { sure } from '$lib/core/result';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import MatchBar from '$lib/ui/MatchBar.svelte';
  import Name from '$lib/ui/Name.svelte';
  import type { ScreenProps } from '$lib/ui/scene';
  import Screen from '$lib/ui/Screen.svelte';
  import type { TournamentEvent } from '../machine';
  import { matchFor, type Standing, type Tournament } from '../rules';
  import { stageName } from '../table';
  import Detail from './Detail.svelte';

  const {
    view,
    send,
  }: ScreenProps<
    { tournament: Tournament; standing: Standing; canWithdraw: boolean; isOver: boolean },
    TournamentEvent
  > = $props();

  const fixture = $derived(sure(view.standing.fixtures[sure(view.standing.current)]));
  const { players } = $derived(matchFor(view.tournament, fixture));
  const holder = $derived(players.find(({ kind }) => kind !== 'computer'));

  const proceed = (): void => send({ type: 'CONTINUE' });
</script>

<Screen keys={{ Enter: proceed, Space: proceed }}>
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}
  {#snippet head()}
    <div class="next card centred">
      <p>{stageName(view.standing, fixture.round)}: up next</p>
      <div class="row">
        {#each players as { name, avatar } (name)}<Avatar {avatar} size="min(72px, 10vh)" />{/each}
      </div>
      <h1><Name name={players[0]?.name} /> <span>vs</span> <Name name={players[1]?.name} /></h1>
      <p>
        {#if holder}<strong><bdi>{holder.name}</bdi></strong> takes the phone{:else}The computers
          will settle this one{/if}
      </p>
    </div>
  {/snippet}
  <Detail match={view.tournament} showsThrows={false} />
  {#snippet actions()}<Button key="Enter" onclick={proceed}>Continue</Button>{/snippet}
</Screen>

<style>
  .next {
    display: grid;
    justify-items: center;
    gap: var(--tight);
    background: var(--violet);
    color: var(--white);
  }
  span {
    color: var(--gold);
  }
</style>
