<script lang="ts">
  import Page from '../shell/Page.svelte';
  import { watchQuery } from '../shell/query.svelte';
  import MatchPage from './MatchPage.svelte';
  import Matches from './Matches.svelte';

  const query = watchQuery();
</script>

{#if query.value?.match}
  {#key query.value.match}<MatchPage id={query.value.match} />{/key}
{:else}
  <Page title="History">
    {#if query.value}<Matches
        route={query.value.game ?? ''}
        player={query.value.player ?? ''}
      />{/if}
  </Page>
{/if}
