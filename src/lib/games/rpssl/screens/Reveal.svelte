<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalised } from '$lib/language/format';
  import { reducesMotion } from '$lib/platform/appearance';
  import { cue } from '$lib/platform/cues';
  import { raiseGuard } from '$lib/platform/input-guard';
  import Button from '$lib/ui/controls/Button.svelte';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import { GESTURES, VERBS } from '../rules/gestures';
  import type { MatchEvent } from '../machines/match-machine';
  import { otherSide } from '../rules/replay';
  import Rays from './Rays.svelte';
  import Showdown from './Showdown.svelte';
  import Tallies from './Tallies.svelte';
  import type { RevealView } from './views';

  const { view, send }: ScreenProps<RevealView, MatchEvent> = $props();

  const { phase, outcome, players } = $derived(view);
  const isSettled = $derived(phase === 'settled');
  const isOpen = $derived(phase !== 'chant');
  const victory = $derived(
    outcome?.winner === undefined
      ? undefined
      : {
          player: players[outcome.winner],
          gesture: outcome.throws[outcome.winner],
          over: outcome.throws[otherSide(outcome.winner)],
        },
  );

  const proceed = (): void => send({ type: isSettled ? 'CONTINUE' : 'SKIP' });

  /** While it plays, a tap anywhere but on the header's controls finishes it. */
  function finish({ target }: MouseEvent): void {
    if (!isSettled && target instanceof Element && !target.closest('a, button')) proceed();
  }

  $effect(() => {
    if (isOpen) untrack(() => cue(victory ? 'clash' : 'draw'));
    else return untrack(() => (reducesMotion() ? undefined : cue('chant')));
  });

  $effect(() => {
    if (isSettled) raiseGuard();
  });
</script>

<svelte:document onclick={finish} />

<Screen keys={{ any: proceed }}>
  {#snippet backdrop()}{#if victory}<Rays colour={victory.gesture} />{/if}{/snippet}
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}
  {#snippet head()}
    <h1 class="unseen">The reveal</h1>
    <Tallies {...view} />
  {/snippet}

  <div class="stage stack centred">
    <Showdown {players} {phase} {outcome} />
    <div class="words">
      {#if !outcome}
        <p class="chant display" aria-hidden="true">
          {#each GESTURES as gesture, beat (gesture)}<span style:--beat-number={beat}>
              {capitalised(gesture)}
            </span>{/each}
        </p>
      {:else if victory}
        <p class="display">
          {capitalised(victory.gesture)}
          <span class="verb" style:--own="var(--{victory.gesture})">
            {VERBS[victory.gesture][victory.over]}
          </span>
          {victory.over}
        </p>
      {:else}
        <p class="display">Great minds!</p>
      {/if}
      <div role="status">
        {#if outcome && isSettled}
          <p class="unseen">
            {players[0].name} threw {outcome.throws[0]}, and {players[1].name} threw {outcome
              .throws[1]}.
          </p>
          <h2>
            {#if victory}<Name name={victory.player.name} /> wins the round{:else}Draw{/if}
          </h2>
          <p class="quiet">
            {view.tally[0]} – {view.tally[1]}{#if view.next}&nbsp;· <bdi>{view.next.name}</bdi> takes
              the phone{/if}
          </p>
        {/if}
      </div>
    </div>
  </div>

  {#snippet actions()}
    <div class={['proceed', { waiting: !isSettled }]}>
      <Button key="Enter" onclick={proceed}>Continue</Button>
    </div>
  {/snippet}
</Screen>

<style>
  .stage {
    margin-block: auto;
  }
  .words {
    min-height: 7rem;
  }
  .display {
    margin-bottom: var(--tight);
    font-size: min(2.5rem, 9.5vw, 9vh);
  }
  .verb {
    color: color-mix(in srgb, var(--own) var(--tint), var(--night));
  }
  h2 {
    font-size: 1.25rem;
    font-weight: 600;
  }
  .chant {
    display: grid;
  }
  .chant span {
    grid-area: 1 / 1;
    visibility: hidden;
    animation: say var(--beat) calc(var(--beat) * var(--beat-number));
  }
  .proceed {
    display: grid;
  }
  .waiting {
    visibility: hidden;
  }
  @keyframes say {
    from {
      visibility: visible;
      scale: 1.3;
    }
    to {
      visibility: visible;
    }
  }
</style>
