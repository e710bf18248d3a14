<script lang="ts">
  import { untrack } from 'svelte';
  import { sure } from '$lib/core/result';
  import { reducesMotion } from '$lib/platform/appearance';
  import { raiseGuard } from '$lib/platform/input-guard';
  import { prefer, preferences } from '$lib/platform/preferences.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Who from '$lib/ui/players/Who.svelte';
  import Court from '../arena/Court.svelte';
  import MeterButton from '../arena/MeterButton.svelte';
  import ShootingArea from '../arena/ShootingArea.svelte';
  import type { MatchEvent } from '../machines/match-machine';
  import { meterFlick, type Flick } from '../physics/aim';
  import { spotOf } from '../physics/court';
  import { scoreOf, stationName, STATIONS, turnAfter } from '../rules/turn';
  import Clock from './Clock.svelte';
  import Pips from './Pips.svelte';
  import { chaseSentence, placesSentence } from './stakes';
  import type { ShootingView } from './views';

  const { view, send }: ScreenProps<ShootingView, MatchEvent> = $props();

  /** Milliseconds for the last ball to sink in before the scorecard. */
  const LAST_LOOK = 600;

  let court: Court;
  let meter = $state<MeterButton>();
  let landed = $state(untrack(() => (view.isWatching ? 0 : view.turn.shots.length)));
  let isRushing = $state(false);

  const { turn, step } = $derived(view);
  const seen = $derived(turnAfter(turn, landed));
  const { station } = $derived(
    sure(turn.balls[step === 'landing' ? landed : turn.shots.length] ?? turn.balls.at(-1)),
  );
  /** Two parts at most, to keep it short. A shoot-off has only one station. */
  const place = $derived(
    STATIONS[station] === turn.moneyRack
      ? [stationName(station), 'money rack']
      : [view.stage, turn.moneyRack && stationName(station)],
  );
  const isSkill = $derived(view.style === 'skill');
  const isLanding = $derived(step === 'landing');
  const hasSettled = $derived(isLanding && landed === turn.shots.length);
  const coaches = $derived(isSkill && step === 'ready' && !preferences().hasFlicked);
  const chase = $derived.by(() => {
    if (view.target) return chaseSentence(seen, view.target);
    if (coaches) return 'Flick the ball up at the hoop';
    return view.places && placesSentence(view.places);
  });

  const skip = (): void => send({ type: 'LANDED' });
  const resume = (): void => send({ type: 'RESUME' });

  function shoot(flick?: Flick): void {
    if (isLanding) return skip();
    if (coaches) prefer({ hasFlicked: true });
    send({ type: 'SHOOT', flick });
  }

  function shootAll(): void {
    isRushing = true;
    send({ type: 'SHOOT_ALL' });
  }

  function tap(event: MouseEvent): void {
    if (isLanding || (!isSkill && court.isOnBall(event))) shoot();
    else court.finish();
  }

  const keys = $derived.by(() => {
    if (isLanding) return { any: skip };
    if (step === 'paused') return { Enter: resume, Space: resume };
    const any = landed < turn.shots.length ? () => court.finish() : undefined;
    if (!isSkill) return { Space: () => shoot(), a: shootAll, any };
    return { Space: () => meter?.press(), p: () => send({ type: 'PAUSE' }), any };
  });

  // Drumming on Shoot must not cut the last ball short.
  $effect(() => {
    if (isLanding && !isRushing) raiseGuard();
  });

  $effect(() => {
    if (!hasSettled) return;
    const timer = setTimeout(skip, isRushing ? (reducesMotion() ? 0 : LAST_LOOK / 2) : LAST_LOOK);
    return () => clearTimeout(timer);
  });
</script>

<Screen tone="arena" {keys}>
  {#snippet backdrop()}
    <Court
      bind:this={court}
      bind:landed
      balls={turn.balls}
      shots={turn.shots}
      pace={view.isWatching ? 'computer' : isRushing ? 'rush' : 'live'}
      {coaches}
    />
  {/snippet}
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}

  {#snippet head()}
    <div class="scoreboard">
      <Who avatar={view.shooter.avatar}>
        <h1><Name name={view.shooter.name} /></h1>
        <p class="quiet">
          {place.filter(Boolean).join(' · ')}
        </p>
        {#snippet figure()}
          <span class="unseen">Score</span>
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
              Shoot all
            </Button>
          </span>
        {/if}
      </div>
    </div>
  {/snippet}

  <ShootingArea onflick={(flick) => isLanding || shoot(flick)} ontap={tap}>
    {#if step === 'paused' || step === 'countdown' || turn.timedOut}
      <p class="banner display" role="status">
        {step === 'paused' ? 'Paused' : step === 'countdown' ? view.countdown : 'Time!'}
      </p>
    {/if}
  </ShootingArea>

  {#snippet actions()}
    {#if isLanding}
      <Button kind="dark" onclick={skip}>
        {view.isWatching ? 'Skip to the scorecard' : 'Skip'}
      </Button>
    {:else if step === 'paused' || step === 'countdown'}
      <Button key="Enter" disabled={step === 'countdown'} onclick={resume}>Resume</Button>
    {:else if isSkill}
      <MeterButton
        bind:this={meter}
        onrelease={(heldFor) => shoot(meterFlick(spotOf(station), heldFor))}
      />
    {:else}
      <Button kind="dark" key="Space" onclick={shoot}>Shoot</Button>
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
