<script lang="ts">
  import { MIND_READER_AVATAR } from '$lib/core/seat';
  import { t } from '$lib/language';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Confetti from '$lib/ui/results/Confetti.svelte';
  import Moments from '$lib/ui/results/Moments.svelte';
  import Mute from '$lib/ui/controls/Mute.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Message from '$lib/ui/screen/Message.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Share from '$lib/ui/results/Share.svelte';
  import type { RpsslEvent } from '../machines/route-machine';
  import type { EndView } from './end-view';
  import { observationSentence } from './observation';
  import Rounds from './Rounds.svelte';
  import Victor from './Victor.svelte';

  const { view, send }: ScreenProps<EndView, RpsslEvent> = $props();
  const { match, rivalry, report, moments } = $derived(view);

  const keys = { y: () => send({ type: 'PLAY_AGAIN' }), n: () => send({ type: 'MAIN_MENU' }) };
</script>

<Screen spreads {keys}>
  {#snippet backdrop()}<Confetti />{/snippet}
  {#snippet bar()}<Back /><span class="grow"></span><Mute />{/snippet}
  {#snippet head()}<Victor {match} {rivalry} />{/snippet}
  {#if view.noticed}
    <p class="card row">
      <Avatar avatar={MIND_READER_AVATAR} /><span>
        <Message id="rpssl.noticed" values={{ sentence: observationSentence(view.noticed) }} />
      </span>
    </p>
  {:else if view.invitesToDuel}
    <div class="card wrap invitation">
      <Avatar avatar={MIND_READER_AVATAR} />
      <p>{t('mindDuel.invitation')}</p>
      <Button small kind="quiet" onclick={() => send({ type: 'MIND_DUEL' })}>
        {t('mindDuel.title')}
      </Button>
    </div>
  {/if}
  <Share {report} />
  <Rounds {match} />
  <Moments {moments} />
  {#snippet actions()}
    <Button half kind="quiet" key="N" onclick={keys.n}>{t('common.mainMenu')}</Button>
    <Button half key="Y" onclick={keys.y}>{t('common.playAgain')}</Button>
  {/snippet}
</Screen>

<style>
  .invitation {
    align-items: center;
    justify-content: center;
  }
  .invitation p {
    flex: 1 1 8em;
    font-size: 0.9rem;
  }
</style>
