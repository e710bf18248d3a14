<script lang="ts">
  import { sure } from '$lib/core/result';
  import { isolated, listed } from '$lib/language/format';
  import { streakMoment } from '$lib/records/moments';
  import { reportOf } from '$lib/ui/results/report';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Confetti from '$lib/ui/results/Confetti.svelte';
  import Moments from '$lib/ui/results/Moments.svelte';
  import Mute from '$lib/ui/controls/Mute.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import Rivalry from '$lib/ui/match/Rivalry.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Scold from '$lib/ui/controls/Scold.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Share from '$lib/ui/results/Share.svelte';
  import Stage from '$lib/ui/results/Stage.svelte';
  import { PLAY_AGAIN, QUIT, type HoopsEvent } from '../machines/route-machine';
  import { momentsOf, personalBestMoment } from '../rules/moments';
  import { hoopsRecord } from '../rules/record';
  import type { HoopsMatch } from '../rules/replay';
  import { ballBadges } from './badges';
  import Ranking from './Ranking.svelte';

  const {
    view,
    send,
  }: ScreenProps<{ match: HoopsMatch; invitesToSkill: boolean; isScolded: boolean }, HoopsEvent> =
    $props();

  const MOST_CAREERS = 8;

  const match = $derived(view.match);
  const report = $derived(reportOf(hoopsRecord, match));
  const top = $derived(sure(report.rows[0]));
  const winners = $derived(
    report.rows.filter(({ place }) => place === 1).map(({ player }) => player),
  );
  const podium = $derived(
    report.rows
      .filter(({ verdict }) => verdict !== 'withdrew')
      .map(({ player, place }) => ({ persona: player, place })),
  );

  const answer = (digit: number): void => send({ type: 'ANSWER', digit });
</script>

<Screen keys={{ digit: (key) => answer(Number(key)) }}>
  {#snippet backdrop()}<Confetti />{/snippet}
  {#snippet bar()}<Back /><span class="grow"></span><Mute />{/snippet}
  {#snippet head()}
    <Stage {winners} podium={match.settings.format === 'contest' ? podium : undefined}>
      {#if match.players.length === 1}
        <h1><Name name={top.player.name} /> scores {top.score}</h1>
      {:else if winners.length > 1}
        <h1 aria-describedby="tied">Tie</h1>
        <p id="tied">
          {listed(winners.map(({ name }) => isolated(name)))} share it with {top.score}.
        </p>
      {:else}
        <h1><Name name={top.player.name} /> wins</h1>
        {#if top.verdict === 'none'}<p class="quiet">
            Everyone else withdrew, so this win is not recorded.
          </p>{/if}
      {/if}
    </Stage>
    <Rivalry seats={match.players} discipline={match.settings.style} />
  {/snippet}

  <Ranking {match} unfolds={false} />
  <Share {report} badgesOf={ballBadges} />
  {#if view.invitesToSkill}
    <div class="card wrap invite">
      <p class="grow">That was pure luck. Think you can aim?</p>
      <Button small onclick={() => send({ type: 'TRY_SKILL' })}>Try Skill</Button>
    </div>
  {/if}
  <Moments
    matchId={match.id}
    discipline={match.settings.style}
    moments={momentsOf(match)}
    seats={report.rows.slice(0, MOST_CAREERS).map(({ player }) => player)}
    lookFor={[personalBestMoment, streakMoment]}
  />

  {#snippet actions()}
    <Scold
      message={view.isScolded
        ? `Press ${PLAY_AGAIN} to play again, or ${QUIT} to quit.`
        : undefined}
    />
    <Button half kind="quiet" key={String(QUIT)} onclick={() => answer(QUIT)}>Quit</Button>
    <Button half key={String(PLAY_AGAIN)} onclick={() => answer(PLAY_AGAIN)}>Play again</Button>
  {/snippet}
</Screen>

<style>
  .invite {
    align-items: center;
  }
  .invite p {
    flex-basis: 8rem;
  }
</style>
