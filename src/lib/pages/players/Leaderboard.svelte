<script lang="ts">
  import { t } from '$lib/language';
  import { formatCount } from '$lib/language/format';
  import type { Leader } from '$lib/records/career';
  import RankTable from '$lib/ui/results/RankTable.svelte';
  import Paged from './Paged.svelte';

  const { title, leaders }: { title: string; leaders: readonly Leader[] } = $props();
</script>

{#if leaders.length > 0}
  <h2>{title}</h2>
  <Paged items={leaders}>
    {#snippet children(shown)}<RankTable
        label={t('players.leaderboard', { discipline: title })}
        columns={[t('common.won'), t('common.lost'), t('players.tied')]}
        rows={shown.map(({ profile, place, wins, losses, ties, walkovers }) => ({
          place,
          player: profile,
          note: walkovers ? t('players.walkovers', { count: walkovers }) : '',
          cells: [wins, losses, ties].map(formatCount),
        }))}
      />{/snippet}
  </Paged>
{/if}
