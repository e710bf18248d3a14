<script lang="ts">
  import { range } from '$lib/core/lists';
  import { t } from '$lib/language';
  import { BY_CHANCE } from '../rules/reading';
  import { THROWS } from '../rules/replay';

  /** How many throws were foreseen, against a mark at what chance would give. */
  const { count, of = THROWS }: { count: number; of?: number } = $props();
</script>

<div class="meter" style:--chance="{(100 * BY_CHANCE) / THROWS}%">
  <p><strong>{t('mindDuel.foreseen', { count, of })}</strong></p>
  <div class="cells" aria-hidden="true">
    {#each range(THROWS) as cell (cell)}
      <i class={{ lit: cell < count, beyond: cell >= BY_CHANCE }}></i>
    {/each}
  </div>
  <p class="chance quiet">{t('mindDuel.byChance', { count: BY_CHANCE })}</p>
</div>

<style>
  .cells {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin-top: var(--tight);
  }
  i {
    height: 18px;
    margin-inline: 1px;
    border-radius: var(--tight);
    background: var(--raised);
    transition: background-color var(--arrive);
  }
  .lit {
    --own: var(--good);
    border: 3px solid var(--own);
    background: var(--own);
  }
  .beyond {
    --own: var(--danger);
  }
  .chance {
    position: relative;
    margin-inline-start: var(--chance);
    padding-inline-start: var(--small);
  }
  .chance::before {
    content: '';
    position: absolute;
    inset-block: -22px var(--tight);
    inset-inline-start: -1px;
    border-inline-start: 2px solid var(--text);
  }
</style>
