<script lang="ts">
  import { sure } from '$lib/core/result';
  import { t } from '$lib/language';
  import RankTable from '$lib/ui/results/RankTable.svelte';
  import type { Schedule, Tournament } from '../rules/replay';
  import { tableOf } from '../rules/table';

  const { tournament, schedule }: { tournament: Tournament; schedule: Schedule } = $props();

  const rows = $derived(
    tableOf(schedule).map(({ seat, place, withdrew, wins, losses, roundsWon, roundsLost }) => ({
      place,
      player: sure(tournament.players[seat]),
      note: withdrew ? t('tournament.withdrewNote') : '',
      cells: [wins, losses, t('tournament.roundsTally', { won: roundsWon, lost: roundsLost })],
    })),
  );
</script>

<RankTable
  label={t('tournament.leagueTable')}
  columns={[t('common.won'), t('common.lost'), t('tournament.rounds')]}
  {rows}
/>
<p class="quiet">{t('tournament.tieBreaks')}</p>
