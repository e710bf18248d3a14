<script lang="ts">
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import type { CourtEvent } from '../machines/real-court-machine';
  import Scorecard from './Scorecard.svelte';
  import type { ScorecardView } from './views';

  const { view, send }: ScreenProps<ScorecardView, CourtEvent> = $props();
</script>

<Scorecard {view} {send} onundo={() => send({ type: 'UNDO' })} />
