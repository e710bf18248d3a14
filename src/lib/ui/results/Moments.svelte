<script lang="ts">
  import StarIcon from '~icons/fa6-solid/star';
  import { t } from '$lib/language';

  /** What stood out in a match, as whole sentences. */
  const { moments }: { moments: readonly string[] } = $props();
</script>

{#if moments.length > 0}
  <ul aria-label={t('ui.moments')}>
    {#each moments as moment (moment)}<li><StarIcon /><span>{moment}</span></li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--tight);
    padding-inline: var(--tight);
  }
  li {
    display: flex;
    align-items: baseline;
    gap: var(--small);
  }
  li :global(svg) {
    color: var(--highlight);
    font-size: 0.85em;
  }
</style>
