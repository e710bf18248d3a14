<script lang="ts">
  import { cue } from '$lib/platform/cues';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import Rivalry from '$lib/ui/match/Rivalry.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import { GESTURES, type Gesture } from '../rules/gestures';
  import type { MatchEvent } from '../machines/match-machine';
  import { DISCIPLINE } from '../rules/record';
  import Rays from './Rays.svelte';
  import Ring from './Ring.svelte';
  import Tallies from './Tallies.svelte';
  import type { TurnView } from './views';

  const { view, send }: ScreenProps<TurnView, MatchEvent> = $props();

  function pick(gesture?: Gesture): void {
    if (!gesture) return;
    cue('lock');
    send({ type: 'PICK', gesture });
  }
</script>

<Screen keys={{ digit: (key) => pick(GESTURES[Number(key) - 1]) }}>
  {#snippet backdrop()}{#if view.isMatchPoint}<Rays colour="rock" />{/if}{/snippet}
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}
  {#snippet head()}
    <Tallies {...view} />
    <div class="centred">
      <h1><Name name={view.to.name} />, your throw</h1>
      <p class="quiet">
        <bdi>{view.from.name}</bdi>{view.isAgainstFriend
          ? ', no peeking'
          : ' has locked in its throw'}
      </p>
      {#if view.isOpeningThrow}<Rivalry seats={view.players} discipline={DISCIPLINE} />{/if}
    </div>
  {/snippet}
  <div class="room"><div class="fit"><Ring onpick={pick} /></div></div>
  <p class="quiet centred">Each arrow points at what it beats</p>
</Screen>

<style>
  div.centred {
    margin-top: max(0px, 10vh - 56px);
  }
  h1 {
    font-size: min(2.75rem, 11vw, 9vh);
  }
  .room {
    display: grid;
    flex: 1;
    place-items: end center;
    min-height: 220px;
    container-type: size;
  }
  .fit {
    width: min(100cqw, 100cqh);
  }
</style>
