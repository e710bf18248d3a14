<script lang="ts">
  import { sure } from '$lib/core/result';
  import RankTable from '$lib/ui/results/RankTable.svelte';
  import type { Schedule, Tournament } from '../rules/replay';
  import { tableOf, TIE_BREAKS } from '../rules/table';

  const { tournament, schedule }: { tournament: Tournament; schedule: Schedule } = $props();

  const rows = $derived(
    tableOf(schedule).map(({ seat, place, withdrew, wins, losses, roundsWon, roundsLost }) => ({
      place,
      name: sure(tournament.players[seat]).name,
      note: withdrew ? '(withdrew)' : '',
      cells: [wins, losses, `${roundsWon}–${roundsLost}`],
    })),
  );
</script>

<RankTable label="League table" columns={['Won', 'Lost', 'Rounds']} {rows} />
<p class="quiet">{TIE_BREAKS}</p>
