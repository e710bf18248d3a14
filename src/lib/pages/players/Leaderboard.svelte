<script lang="ts">
  import { formatCount } from '$lib/language/format';
  import type { Leader } from '$lib/records/career';
  import RankTable from '$lib/ui/results/RankTable.svelte';

  const { title, leaders }: { title: string; leaders: readonly Leader[] } = $props();
</script>

{#if leaders.length > 0}
  <h2>{title}</h2>
  <RankTable
    label="Leaderboard, {title}"
    columns={['Won', 'Lost', 'Tied']}
    rows={leaders.map(({ profile, place, wins, losses, ties }) => ({
      place,
      name: profile.name,
      cells: [wins, losses, ties].map(formatCount),
    }))}
  />
{/if}
