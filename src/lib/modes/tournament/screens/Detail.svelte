<script lang="ts">
  import { scheduleOf, type Tournament } from '../rules/replay';
  import Bracket from './Bracket.svelte';
  import Fixtures from './Fixtures.svelte';
  import LeagueTable from './LeagueTable.svelte';

  const { match: tournament, showsThrows = true }: { match: Tournament; showsThrows?: boolean } =
    $props();
  const schedule = $derived(scheduleOf(tournament));
  const played = $derived(schedule.fixtures.filter(({ status }) => status === 'played'));
</script>

{#if schedule.format === 'league'}
  <LeagueTable {tournament} {schedule} />
  <Fixtures {tournament} {schedule} fixtures={schedule.fixtures} {showsThrows} />
{:else}
  <Bracket {tournament} {schedule} />
  {#if showsThrows}<Fixtures {tournament} {schedule} fixtures={played} {showsThrows} />{/if}
{/if}
