<script lang="ts">
  import { streakMoment } from '$lib/records/moments';
  import { reportOf } from '$lib/ui/results/report';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Confetti from '$lib/ui/results/Confetti.svelte';
  import Moments from '$lib/ui/results/Moments.svelte';
  import Mute from '$lib/ui/controls/Mute.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Share from '$lib/ui/results/Share.svelte';
  import type { RpsslEvent } from '../machines/route-machine';
  import { momentsOf } from '../rules/moments';
  import { DISCIPLINE, rpsslRecord } from '../rules/record';
  import type { RpsslMatch } from '../rules/replay';
  import type { Observation } from '../strategies/noticing';
  import { throwBadges } from './badges';
  import { observationSentence } from './observation';
  import Rounds from './Rounds.svelte';
  import Victor from './Victor.svelte';

  const { view, send }: ScreenProps<{ match: RpsslMatch; noticed?: Observation }, RpsslEvent> =
    $props();
  const match = $derived(view.match);

  const keys = { y: () => send({ type: 'PLAY_AGAIN' }), n: () => send({ type: 'MAIN_MENU' }) };
</script>

<Screen {keys}>
  {#snippet backdrop()}<Confetti />{/snippet}
  {#snippet bar()}<Back /><span class="grow"></span><Mute />{/snippet}
  {#snippet head()}<Victor {match} showsRivalry />{/snippet}
  {#if view.noticed}
    <p class="card row">
      <Avatar avatar="robot" /><span>
        <span class="highlight">What I noticed:</span>
        {observationSentence(view.noticed)}
      </span>
    </p>
  {/if}
  <Share report={reportOf(rpsslRecord, match)} badgesOf={throwBadges} />
  <Rounds {match} />
  <Moments
    matchId={match.id}
    discipline={DISCIPLINE}
    moments={momentsOf(match)}
    seats={match.players}
    lookFor={[streakMoment]}
  />
  {#snippet actions()}
    <Button half kind="quiet" key="N" onclick={keys.n}>Main menu</Button>
    <Button half key="Y" onclick={keys.y}>Play again</Button>
  {/snippet}
</Screen>
