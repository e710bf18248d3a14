<script lang="ts">
  import ReadyIcon from '~icons/fa6-solid/circle-check';
  import { t } from '$lib/language';
  import { install, installRoute } from '$lib/platform/install.svelte';
  import { readyOffline } from '$lib/platform/update.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
</script>

<!-- The row is always there, so that nothing shifts when it fills. -->
<div class="row">
  <p class="ready grow" role="status">
    {#if readyOffline()}<ReadyIcon /> {t('home.readyOffline')}{/if}
  </p>
  {#if installRoute() === 'prompt'}<Button small onclick={install}>{t('home.install')}</Button>{/if}
</div>
{#if installRoute() === 'shareSheet'}
  <p class="card">
    <Message id="home.installFirst" />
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
