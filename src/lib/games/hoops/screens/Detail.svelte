<script lang="ts">
  import type { HoopsMatch } from '../rules/replay';
  import ChallengeFriend from './ChallengeFriend.svelte';
  import Ranking from './Ranking.svelte';

  const { match }: { match: HoopsMatch } = $props();
</script>

<ChallengeFriend {match} />
<Ranking {match} />
