<script lang="ts">
  import { onDestroy } from 'svelte';
  import { sound } from '$lib/platform/cues';
  import Button from '$lib/ui/controls/Button.svelte';
  import { METER_PEAK } from '../physics/aim';

  /** `onrelease` gets the milliseconds between the two presses. */
  const { onrelease }: { onrelease: (heldFor: number) => void } = $props();

  let running = $state.raw<{
    since: number;
    hush: () => void;
    timer: ReturnType<typeof setTimeout>;
  }>();

  /** A meter left to fall back spends no ball. */
  function stop(): void {
    running?.hush();
    clearTimeout(running?.timer);
    running = undefined;
  }

  export function press(): void {
    const now = performance.now();
    if (running) {
      onrelease(now - running.since);
      return stop();
    }
    const lasts = METER_PEAK / 1000;
    const hush = sound([
      { wave: 'triangle', from: 220, to: 880, lasts, swell: lasts - 0.01, volume: 0.25 },
      { wave: 'triangle', from: 880, to: 220, lasts, after: lasts, volume: 0.25 },
    ]);
    running = { since: now, hush, timer: setTimeout(stop, 2 * METER_PEAK) };
  }

  onDestroy(stop);
</script>

<div>
  {#if running}
    <p aria-hidden="true">
      <i class="essential" style:animation-duration="{METER_PEAK}ms"></i><span>
        Again at the peak
      </span>
    </p>
  {/if}
  <Button kind="dark" key="Space" onclick={press}>Shoot</Button>
</div>

<style>
  div {
    position: relative;
    display: grid;
  }
  p {
    position: absolute;
    bottom: calc(100% + var(--small));
    left: 0;
    width: 72px;
    height: min(220px, 38vh);
    overflow: hidden;
    border: 2px solid var(--white);
    border-radius: var(--gap);
    background: linear-gradient(var(--lizard) 8%, var(--night) 8%);
    pointer-events: none;
  }
  i {
    position: absolute;
    inset: 0;
    border-top: 5px solid var(--white);
    background: var(--violet);
    animation: rise linear 2 alternate both;
    forced-color-adjust: none;
  }
  span {
    position: absolute;
    inset: auto 0 var(--tight);
    font-size: 13px;
    font-weight: 700;
    text-align: center;
  }
  @keyframes rise {
    from {
      translate: 0 100%;
    }
  }
</style>
