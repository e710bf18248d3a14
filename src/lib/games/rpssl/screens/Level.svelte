<script lang="ts">
  import type { Seat } from '$lib/core/seat';
  import { t } from '$lib/language';

  /** How a computer plays, to stand under its name. A person's seat shows nothing. */
  const { seat }: { seat?: Seat } = $props();
</script>

{#if seat?.kind === 'computer'}
  <small class="quiet">
    {t(seat.level === 'mindReader' ? 'rpssl.level.mindReader' : 'rpssl.level.random')}
  </small>
{/if}

<style>
  small {
    display: block;
    font-size: 0.85em;
    font-weight: 400;
  }
</style>
