<script lang="ts">
  import { GESTURES, type Gesture } from '$lib/games/rpssl/rules/gestures';
  import Ring from '$lib/games/rpssl/screens/Ring.svelte';
  import { t } from '$lib/language';
  import { cue } from '$lib/platform/cues';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { MatchEvent } from '../machines/match-machine';
  import RoundName from './RoundName.svelte';
  import type { PickView } from './views';

  const { view, send }: ScreenProps<PickView, MatchEvent> = $props();

  function pick(gesture?: Gesture): void {
    if (!gesture) return;
    cue('lock');
    send({ type: 'PICK', gesture });
  }
</script>

<Screen resetKey={view.round} keys={{ digit: (key) => pick(GESTURES[Number(key) - 1]) }}>
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}
  {#snippet head()}
    <RoundName round={view.round} rounds={view.rounds} />
    <div class="picker centred">
      <Avatar avatar={view.to.avatar} size="clamp(40px, 25vh - 110px, 96px)" />
      <h1><Message id="rpssl.yourThrow" values={{ player: view.to }} large /></h1>
      <p class="quiet">{t('allThrow.pickHint')}</p>
    </div>
  {/snippet}
  <div class="room"><div class="fit"><Ring onpick={pick} /></div></div>
  <p class="quiet centred">{t('rpssl.arrows')}</p>
</Screen>

<style>
  .picker {
    display: grid;
    justify-items: center;
    margin-top: max(0px, 8vh - 46px);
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
