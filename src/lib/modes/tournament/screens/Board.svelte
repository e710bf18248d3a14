<script lang="ts">
  import { sure } from '$lib/core/result';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { TournamentEvent } from '../machines/route-machine';
  import { matchFor, type Schedule, type Tournament } from '../rules/replay';
  import { stageName } from '../rules/table';
  import Detail from './Detail.svelte';

  const {
    view,
    send,
  }: ScreenProps<
    { tournament: Tournament; schedule: Schedule; canWithdraw: boolean; isOver: boolean },
    TournamentEvent
  > = $props();

  const fixture = $derived(sure(view.schedule.fixtures[sure(view.schedule.current)]));
  const { players } = $derived(matchFor(view.tournament, fixture));
  const holder = $derived(players.find(({ kind }) => kind !== 'computer'));

  const proceed = (): void => send({ type: 'CONTINUE' });
</script>

<Screen keys={{ Enter: proceed, Space: proceed }}>
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}
  {#snippet head()}
    <div class="next card centred">
      <p>{stageName(view.schedule, fixture.round)}: up next</p>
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
