<script lang="ts">
  import { sure } from '$lib/core/result';
  import { t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Mute from '$lib/ui/controls/Mute.svelte';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Confetti from '$lib/ui/results/Confetti.svelte';
  import Share from '$lib/ui/results/Share.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { RouteEvent } from '../machines/route-machine';
  import { readingOf } from '../rules/reading';
  import { foreseenIn, PLAYER } from '../rules/replay';
  import Detail from './Detail.svelte';
  import { reportOf } from './report';
  import type { EndView } from './views';

  const { view, send }: ScreenProps<EndView, RouteEvent> = $props();

  const { match, best } = $derived(view);
  const player = $derived(sure(match.players[PLAYER]));
  const reading = $derived(readingOf(foreseenIn(match)));

  const keys = { y: () => send({ type: 'PLAY_AGAIN' }), n: () => send({ type: 'MAIN_MENU' }) };
</script>

<Screen spreads {keys}>
  {#snippet backdrop()}{#if reading === 'closedBook'}<Confetti />{/if}{/snippet}
  {#snippet bar()}<Back /><span class="grow"></span><Mute />{/snippet}
  {#snippet head()}
    <div class="centred">
      <Avatar avatar={player.avatar} size="min(80px, 10vh)" />
      <h1><Message id={`mindDuel.reading.${reading}`} values={{ player }} large /></h1>
      <p class="highlight">
        {#if best}{t(best.isNew ? 'mindDuel.newBest' : 'mindDuel.best', { count: best.count })}{/if}
      </p>
    </div>
  {/snippet}
  <Detail {match} />
  <Share report={reportOf(match)} />
  {#snippet actions()}
    <Button half kind="quiet" key="N" onclick={keys.n}>{t('common.mainMenu')}</Button>
    <Button half key="Y" onclick={keys.y}>{t('common.playAgain')}</Button>
  {/snippet}
</Screen>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--small);
  }
  p {
    min-height: 1.35em;
  }
</style>
