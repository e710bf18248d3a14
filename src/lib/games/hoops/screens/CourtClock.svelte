<!-- The clock of Real court. It beeps through its last seconds, and then buzzes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/language';
  import { cue } from '$lib/platform/cues';

  const { left, isRunning }: { left: number; isRunning: boolean } = $props();

  const LAST_SECONDS = 5;
  const seconds = $derived(Math.ceil(left / 1000));
  let heard = untrack(() => seconds);

  $effect(() => {
    if (seconds < heard && seconds <= LAST_SECONDS)
      untrack(() => cue(seconds === 0 ? 'buzzer' : 'beep'));
    heard = seconds;
  });
</script>

<p
  class={['display', { quiet: !isRunning && seconds > 0 }]}
  role="timer"
  aria-label={t('hoops.secondsLeft', { seconds })}
>
  {t('hoops.court.time', { minutes: Math.floor(seconds / 60), seconds: seconds % 60 })}
</p>

<style>
  p {
    flex: none;
    font-size: clamp(32px, 9vmin, 80px);
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  p:not(.quiet) {
    color: var(--danger);
  }
</style>
