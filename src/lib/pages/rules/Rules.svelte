<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { t } from '$lib/language';
  import Page from '../shell/Page.svelte';

  const sections = Object.values(
    import.meta.glob<Component>('../../{games,modes}/*/screens/HowToPlay.svelte', {
      eager: true,
      import: 'default',
    }),
  );

  // Prerendered, these would stand in English behind the curtain, and only add to the page's weight.
  let isMounted = $state(false);
  onMount(() => (isMounted = true));
</script>

<Page title={t('rules.title')}>
  {#if isMounted}{#each sections as HowToPlay (HowToPlay)}<section class="stack">
        <HowToPlay />
      </section>{/each}
    <p class="quiet">{t('rules.credits')}</p>{/if}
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
