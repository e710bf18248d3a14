<script lang="ts">
  import { t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import type { Offers } from '$lib/table/offers/offers';
  import OfferButtons from '$lib/table/offers/screens/OfferButtons.svelte';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Mute from '$lib/ui/controls/Mute.svelte';
  import Confetti from '$lib/ui/results/Confetti.svelte';
  import type { Report } from '$lib/ui/results/report';
  import Share from '$lib/ui/results/Share.svelte';
  import Stage from '$lib/ui/results/Stage.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { RouteEvent } from '../machines/route-machine';
  import type { AllThrowMatch } from '../rules/replay';
  import Detail from './Detail.svelte';

  interface View {
    match: AllThrowMatch;
    report: Report;
    offers: Offers;
  }

  const { view, send }: ScreenProps<View, RouteEvent> = $props();

  const { report } = $derived(view);
  const winners = $derived(
    report.rows.filter(({ place }) => place === 1).map(({ player }) => player),
  );

  const keys = { y: () => send({ type: 'PLAY_AGAIN' }), n: () => send({ type: 'MAIN_MENU' }) };
</script>

<Screen spreads {keys}>
  {#snippet backdrop()}<Confetti />{/snippet}
  {#snippet bar()}<Back /><span class="grow"></span><Mute />{/snippet}
  {#snippet head()}
    <Stage {winners}>
      <h1>{report.headline}</h1>
      <p class="quiet">{report.note}</p>
    </Stage>
  {/snippet}
  <Detail match={view.match} />
  <OfferButtons offers={view.offers} {send} />
  <Share {report} />
  {#snippet actions()}
    <Button half kind="quiet" key="N" onclick={keys.n}>{t('common.mainMenu')}</Button>
    <Button half key="Y" onclick={keys.y}>{t('common.playAgain')}</Button>
  {/snippet}
</Screen>
