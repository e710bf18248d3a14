<script lang="ts">
  import { unwrap } from '$lib/core/result';
  import { replay, type Tournament } from '../rules';
  import Fixtures from './Fixtures.svelte';
  import LeagueTable from './LeagueTable.svelte';

  const { match, showsThrows = true }: { match: Tournament; showsThrows?: boolean } = $props();
  const standing = $derived(unwrap(replay(match)));
</script>

{#if standing.format === 'league'}<LeagueTable tournament={match} {standing} />{/if}
<Fixtures tournament={match} {standing} {showsThrows} />
