<script lang="ts">
  import { untrack } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { t } from '$lib/language';
  import { cue } from '$lib/platform/cues';
  import Button from '$lib/ui/controls/Button.svelte';
  import type { ShootingStep } from './views';

  const {
    left,
    step,
    send,
  }: { left: number; step: ShootingStep; send: (event: { type: 'PAUSE' }) => void } = $props();

  const LAST_SECONDS = 5;
  const seconds = $derived(Math.ceil(left / 1000));

  const pause = (): void => send({ type: 'PAUSE' });

  beforeNavigate(pause);

  $effect(() => {
    if (seconds <= LAST_SECONDS)
      untrack(() => (seconds === 0 ? cue('buzzer') : step === 'onTheClock' && cue('beep')));
  });
</script>

<svelte:window onblur={pause} />
<svelte:document onvisibilitychange={() => document.hidden && pause()} />

<div class="row">
  <span
    class={['display', { urgent: seconds <= LAST_SECONDS }]}
    role="timer"
    aria-label={t('hoops.secondsLeft', { seconds })}
  >
    {seconds}
  </span>
  <Button
    small
    kind="quiet"
    key="P"
    disabled={step !== 'onTheClock' && step !== 'countdown'}
    onclick={pause}
  >
    {t('hoops.pauseClock')}
  </Button>
</div>

<style>
  span {
    font-size: 36px;
  }
  .urgent {
    color: var(--danger);
  }
</style>
