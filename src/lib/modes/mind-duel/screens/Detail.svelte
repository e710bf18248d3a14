<script lang="ts">
  import { foreseenIn, type MindDuel } from '../rules/replay';
  import Giveaway from './Giveaway.svelte';
  import Meter from './Meter.svelte';
  import Throws from './Throws.svelte';

  const { match }: { match: MindDuel } = $props();
</script>

<Meter count={foreseenIn(match)} />
<Giveaway {match} />
<Throws {match} />
