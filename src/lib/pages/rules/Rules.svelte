<script lang="ts">
  import type { Component } from 'svelte';
  import { t } from '$lib/language';

  import Page from '../shell/Page.svelte';

  const sections = Object.values(
    import.meta.glob<Component>('../../{games,modes}/*/screens/HowToPlay.svelte', {
      eager: true,
      import: 'default',
    }),
  );
</script>

<Page title={t('rules.title')}>
  {#each sections as HowToPlay (HowToPlay)}<section class="stack"><HowToPlay /></section>{/each}
  <p class="quiet">{t('rules.credits')}</p>
</Page>

<style>
  section {
    margin-bottom: var(--wide);
  }
  section :global(h2) {
    color: var(--accent);
    font-size: min(1.75rem, 11vw);
  }
</style>
