<script lang="ts">
  import { sure } from '$lib/core/result';
  import Standings from '$lib/ui/Standings.svelte';
  import type { Standing, Tournament } from '../rules';
  import { tableOf, TIE_BREAKS } from '../table';

  const { tournament, standing }: { tournament: Tournament; standing: Standing } = $props();

  const rows = $derived(
    tableOf(standing).map(({ seat, place, withdrew, wins, losses, roundsWon, roundsLost }) => ({
      place,
      name: sure(tournament.players[seat]).name,
      note: withdrew ? '(withdrew)' : '',
      cells: [wins, losses, `${roundsWon}–${roundsLost}`],
    })),
  );
</script>

<Standings label="League table" columns={['Won', 'Lost', 'Rounds']} {rows} />
<p class="quiet">{TIE_BREAKS}</p>
