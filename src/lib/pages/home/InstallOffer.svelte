<script lang="ts">
  import ReadyIcon from '~icons/fa6-solid/circle-check';
  import { install, installRoute } from '$lib/platform/install.svelte';
  import { readyOffline } from '$lib/platform/update.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
</script>

<!-- The row is always there, so that nothing shifts when it fills. -->
<div class="row">
  <p class="ready grow" role="status">
    {#if readyOffline()}<ReadyIcon /> Ready to play offline{/if}
  </p>
  {#if installRoute() === 'prompt'}<Button small onclick={install}>Install</Button>{/if}
</div>
{#if installRoute() === 'shareSheet'}
  <p class="card">
    <span class="highlight">Install it first:</span> tap Share, then Add to Home Screen. Open it once
    with a signal, so that it works offline. It cannot see players saved in this tab.
  </p>
{/if}

<style>
  .row {
    min-height: var(--target);
  }
  .ready {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--good);
    font-size: min(0.9rem, 6vw);
  }
  .card {
    padding-block: var(--small);
    font-size: 0.9rem;
  }
</style>
