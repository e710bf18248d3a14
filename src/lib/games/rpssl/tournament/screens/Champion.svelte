<script lang="ts">
  import { sure } from '$lib/core/result';
  import { reportOf } from '$lib/records/report';
  import Back from '$lib/ui/Back.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Confetti from '$lib/ui/Confetti.svelte';
  import Mute from '$lib/ui/Mute.svelte';
  import Name from '$lib/ui/Name.svelte';
  import type { ScreenProps } from '$lib/ui/scene';
  import Screen from '$lib/ui/Screen.svelte';
  import Share from '$lib/ui/Share.svelte';
  import Stage from '$lib/ui/Stage.svelte';
  import { throwBadges } from '../../screens/badges';
  import type { TournamentEvent } from '../machine';
  import { tournamentRecord } from '../record';
  import type { Tournament } from '../rules';
  import Detail from './Detail.svelte';

  const { view, send }: ScreenProps<{ tournament: Tournament }, TournamentEvent> = $props();

  const report = $derived(reportOf(tournamentRecord, view.tournament));
  const champion = $derived(sure(report.rows[0]).player);
  const podium = $derived(
    report.rows
      .filter(({ verdict }) => verdict !== 'withdrew')
      .map(({ player, place }) => ({ persona: player, place })),
  );

  const keys = { y: () => send({ type: 'PLAY_AGAIN' }), n: () => send({ type: 'MAIN_MENU' }) };
</script>

<Screen {keys}>
  {#snippet backdrop()}<Confetti />{/snippet}
  {#snippet bar()}<Back /><span class="grow"></span><Mute />{/snippet}
  {#snippet head()}
    <Stage winners={[champion]} {podium}>
      <h1><Name name={champion.name} /> is the champion</h1>
    </Stage>
  {/snippet}
  <Share {report} badgesOf={throwBadges} />
  <Detail match={view.tournament} showsThrows={false} />
  {#snippet actions()}
    <Button half kind="quiet" key="N" onclick={keys.n}>Main menu</Button>
    <Button half key="Y" onclick={keys.y}>Play again</Button>
  {/snippet}
</Screen>
