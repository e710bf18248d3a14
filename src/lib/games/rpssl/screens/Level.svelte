<script lang="ts">
  import type { Seat } from '$lib/core/seat';

  /** How a computer plays, to stand under its name. A person's seat shows nothing. */
  const { seat }: { seat?: Seat } = $props();
</script>

{#if seat?.kind === 'computer'}
  <small class="quiet">{seat.level === 'mindReader' ? 'Mind reader' : 'Random'}</small>
{/if}

<style>
  small {
    display: block;
    font-size: 0.85em;
    font-weight: 400;
  }
</style>
