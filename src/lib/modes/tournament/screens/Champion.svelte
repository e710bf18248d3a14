<script lang="ts">
  import { sure } from '$lib/core/result';
  import { t } from '$lib/language';
  import type { Report } from '$lib/ui/results/report';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Confetti from '$lib/ui/results/Confetti.svelte';
  import Mute from '$lib/ui/controls/Mute.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Share from '$lib/ui/results/Share.svelte';
  import Stage from '$lib/ui/results/Stage.svelte';
  import type { Offers } from '$lib/table/offers/offers';
  import OfferButtons from '$lib/table/offers/screens/OfferButtons.svelte';
  import type { RouteEvent } from '../machines/route-machine';
  import type { Tournament } from '../rules/replay';
  import Detail from './Detail.svelte';
  import { podiumOf } from './podium';

  const {
    view,
    send,
  }: ScreenProps<{ tournament: Tournament; report: Report; offers: Offers }, RouteEvent> = $props();

  const { report } = $derived(view);
  const champion = $derived(sure(report.rows[0]).player);
  const podium = $derived(podiumOf(view.tournament));

  const keys = { y: () => send({ type: 'PLAY_AGAIN' }), n: () => send({ type: 'MAIN_MENU' }) };
</script>

<Screen spreads {keys}>
  {#snippet backdrop()}<Confetti />{/snippet}
  {#snippet bar()}<Back /><span class="grow"></span><Mute />{/snippet}
  {#snippet head()}
    <Stage winners={[champion]} {podium}>
      <h1><Message id="tournament.champion" values={{ player: champion }} large /></h1>
    </Stage>
  {/snippet}
  <OfferButtons offers={view.offers} {send} />
  <Share {report} />
  <Detail match={view.tournament} showsThrows={false} />
  {#snippet actions()}
    <Button half kind="quiet" key="N" onclick={keys.n}>{t('common.mainMenu')}</Button>
    <Button half key="Y" onclick={keys.y}>{t('common.playAgain')}</Button>
  {/snippet}
</Screen>
