<script lang="ts">
  import { untrack } from 'svelte';
  import { sure } from '$lib/core/result';
  import { t } from '$lib/language';
  import { raiseGuard } from '$lib/platform/input-guard';

  import Button from '$lib/ui/controls/Button.svelte';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Who from '$lib/ui/players/Who.svelte';
  import Court from '../arena/Court.svelte';
  import MeterButton from '../arena/MeterButton.svelte';
  import ShootingArea from '../arena/ShootingArea.svelte';
  import type { MatchEvent } from '../machines/match-context';
  import type { Flick } from '../physics/aim';
  import { scoreOf, turnAfter } from '../rules/turn';
  import Clock from './Clock.svelte';
  import { stationName } from './names';
  import Pips from './Pips.svelte';
  import { chaseSentence, placesSentence } from './stakes';
  import type { ShootingView } from './views';

  const { view, send }: ScreenProps<ShootingView, MatchEvent> = $props();

  let court: Court;
  /** How many balls have been seen to land. The court counts it up. */
  let landed = $state(untrack(() => (view.isWatching ? 0 : view.turn.shots.length)));

  const { turn, step, tempo } = $derived(view);
  const { balls, moneyRack } = $derived(turn.course);
  const isSkill = $derived(view.style === 'skill');
  const isLanding = $derived(step === 'landing');
  const seen = $derived(turnAfter(turn, landed));
  const hasSettled = $derived(view.awaitsLastBall && landed === turn.shots.length);
  const { station } = $derived(sure(balls[isLanding ? landed : turn.shots.length] ?? balls.at(-1)));
  /** The round and the station. The station is left out where the course has only one. */
  const place = $derived(
    station.holds === moneyRack
      ? [t('hoops.atMoneyRack', { rack: station.holds })]
      : [view.stage, turn.course.stations.length > 1 && stationName(station)],
  );
  const chase = $derived.by(() => {
    if (view.target) return chaseSentence(seen, view.target);
    if (view.coaches) return t('hoops.coach');
    return view.places && placesSentence(view.places);
  });

  const skip = (): void => send({ type: 'LANDED' });
  const resume = (): void => send({ type: 'RESUME' });
  const pressMeter = (): void => send({ type: 'PRESS_METER' });
  const shootAll = (): void => send({ type: 'SHOOT_ALL' });
  const shoot = (flick?: Flick): void => (isLanding ? skip() : send({ type: 'SHOOT', flick }));

  function tap(event: MouseEvent): void {
    if (isLanding || (!isSkill && court.isOnBall(event))) shoot();
    else court.finish();
  }

  const keys = $derived.by(() => {
    if (isLanding) return { any: skip };
    if (step === 'paused') return { Enter: resume, Space: resume };
    const any = landed < turn.shots.length ? () => court.finish() : undefined;
    if (!isSkill) return { Space: () => shoot(), a: shootAll, any };
    return { Space: pressMeter, p: () => send({ type: 'PAUSE' }), any };
  });

  // Drumming on Shoot must not cut the last ball short.
  $effect(() => {
    if (isLanding && tempo !== 'rush') raiseGuard();
  });

  $effect(() => {
    if (hasSettled) untrack(() => send({ type: 'SETTLED' }));
  });
</script>

<Screen tone="arena" {keys}>
  {#snippet backdrop()}
    <Court
      bind:this={court}
      bind:landed
      {balls}
      shots={turn.shots}
      {tempo}
      ribbon=""
      reducesMotion={view.reducesMotion}
    />
  {/snippet}
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}

  {#snippet head()}
    <div class="scoreboard">
      <Who avatar={view.shooter.avatar}>
        <h1><Name player={view.shooter} large /></h1>
        <p class="quiet">
          {place.filter(Boolean).join(' · ')}
        </p>
        {#snippet figure()}
          <span class="unseen">{t('hoops.liveScore')}</span>
          {#key scoreOf(seen)}<span class="score">{scoreOf(seen)}</span>{/key}
        {/snippet}
      </Who>
      <Pips turn={seen} />
      <div class="chase">
        <p class="grow highlight">
          {chase}
        </p>
        {#if view.timeLimit}
          <Clock left={view.timeLimit - turn.clockUsed} {step} {send} />
        {:else if !isSkill && !view.isWatching}
          <span class={{ spent: isLanding }}>
            <Button small kind="quiet" key="A" onclick={isLanding ? skip : shootAll}>
              {t('hoops.shootAll')}
            </Button>
          </span>
        {/if}
      </div>
    </div>
  {/snippet}

  <ShootingArea onflick={(flick) => isLanding || shoot(flick)} ontap={tap}>
    {#if step === 'paused' || step === 'countdown' || turn.timedOut}
      <p class="banner display" role="status">
        {step === 'paused'
          ? t('hoops.paused')
          : step === 'countdown'
            ? view.countdown
            : t('hoops.timeUp')}
      </p>
    {/if}
  </ShootingArea>

  {#snippet actions()}
    {#if isLanding}
      <Button kind="dark" onclick={skip}>
        {t(view.isWatching ? 'hoops.skipToScorecard' : 'hoops.skip')}
      </Button>
    {:else if step === 'paused' || step === 'countdown'}
      <Button key="Enter" disabled={step === 'countdown'} onclick={resume}>
        {t('hoops.resumeClock')}
      </Button>
    {:else if isSkill}
      <MeterButton startedAt={view.meterStartedAt} onpress={pressMeter} />
    {:else}
      <Button kind="dark" key="Space" onclick={shoot}>{t('hoops.shoot')}</Button>
    {/if}
  {/snippet}
</Screen>

<style>
  .scoreboard {
    display: grid;
    gap: var(--tight);
  }
  .scoreboard h1 {
    font: 700 min(1.15rem, 7vw) / 1.2 var(--body);
  }
  .quiet,
  .highlight {
    font-size: min(0.9rem, 6vw);
    text-shadow:
      0 0 4px var(--night),
      0 0 8px var(--night);
  }
  .score {
    display: block;
    animation: bump var(--arrive) var(--spring);
  }
  .chase {
    display: flex;
    flex-wrap: wrap;
    gap: var(--small);
  }
  .chase p {
    flex-basis: 130px;
  }
  .spent {
    visibility: hidden;
  }
  .banner {
    position: absolute;
    top: 45%;
    left: 50%;
    padding: var(--small) 32px;
    border-radius: var(--radius);
    background: var(--night);
    font-size: 56px;
    white-space: nowrap;
    translate: -50% -50%;
  }
  @keyframes bump {
    from {
      scale: 1.3;
    }
  }
</style>
