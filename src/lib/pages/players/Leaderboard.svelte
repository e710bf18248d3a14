<script lang="ts">
  import { formatCount } from '$lib/core/words';
  import type { Leader } from '$lib/records/career';
  import Standings from '$lib/ui/Standings.svelte';

  const { title, leaders }: { title: string; leaders: readonly Leader[] } = $props();
</script>

{#if leaders.length > 0}
  <h2>{title}</h2>
  <Standings
    label="Leaderboard, {title}"
    columns={['Won', 'Lost', 'Tied']}
    rows={leaders.map(({ profile, place, wins, losses, ties }) => ({
      place,
      name: profile.name,
      cells: [wins, losses, ties].map(formatCount),
    }))}
  />
{/if}
