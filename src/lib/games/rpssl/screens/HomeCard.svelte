<script lang="ts">
  import { t } from '$lib/language';
  import GameCard from '$lib/ui/home/GameCard.svelte';
  import { GESTURES } from '../rules/gestures';
  import Hand from './Hand.svelte';
</script>

<GameCard route="rpssl" title={t('rpssl.title')} line={t('rpssl.cardLine')} tone="violet">
  <span class="hands">
    {#each GESTURES as gesture (gesture)}<Hand {gesture} />{/each}
  </span>
</GameCard>

<style>
  .hands {
    position: relative;
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    align-items: start;
    width: min(100%, 42vh);
    margin: auto;
    padding-bottom: var(--small);
  }
  .hands > :global(:nth-child(even)) {
    margin-top: 22%;
  }
</style>
