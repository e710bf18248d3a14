<script lang="ts">
  import type { Persona } from '$lib/core/profile';
  import { t } from '$lib/language';

  const { player }: { player: Pick<Persona, 'assist'> } = $props();
</script>

{#if player.assist && player.assist !== 'none'}
  <span class="assist">{t('assist.tag', { assist: player.assist })}</span>
{/if}

<style>
  .assist {
    display: inline-block;
    padding: 0 0.5em;
    border: 1px solid;
    border-radius: 0.75em;
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.4;
    letter-spacing: normal;
    text-transform: none;
    vertical-align: middle;
  }
</style>
