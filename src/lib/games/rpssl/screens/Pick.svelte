<script lang="ts">
  import { t } from '$lib/language';
  import { cue } from '$lib/platform/cues';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import Rivalry from '$lib/ui/match/Rivalry.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import { GESTURES, type Gesture } from '../rules/gestures';
  import type { MatchEvent } from '../machines/match-machine';
  import Rays from './Rays.svelte';
  import Ring from './Ring.svelte';
  import Tallies from './Tallies.svelte';
  import type { PickView } from './views';

  const { view, send }: ScreenProps<PickView, MatchEvent> = $props();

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
    {#if !view.isOneThrow}<Tallies {...view} />{/if}
    <div class="centred">
      {#if view.isOneThrow}<Avatar avatar={view.to.avatar} size="min(72px, 10vh)" />{/if}
      <h1><Message id="rpssl.yourThrow" values={{ player: view.to }} large /></h1>
      <p class="quiet">
        <Message
          id={view.isAgainstFriend ? 'rpssl.noPeeking' : 'rpssl.lockedIn'}
          values={{ player: view.from }}
        />
      </p>
      {#if view.rivalry}<Rivalry rivalry={view.rivalry} />{/if}
    </div>
  {/snippet}
  <div class="room"><div class="fit"><Ring onpick={pick} /></div></div>
  <p class="quiet centred">{t('rpssl.arrows')}</p>
</Screen>

<style>
  div.centred :global(img) {
    margin-inline: auto;
  }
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
