<script lang="ts">
  import { scheduleOf, type Tournament } from '../rules/replay';
  import Fixtures from './Fixtures.svelte';
  import LeagueTable from './LeagueTable.svelte';

  const { match, showsThrows = true }: { match: Tournament; showsThrows?: boolean } = $props();
  const schedule = $derived(scheduleOf(match));
</script>

{#if schedule.format === 'league'}<LeagueTable tournament={match} {schedule} />{/if}
<Fixtures tournament={match} {schedule} {showsThrows} />
