<script lang="ts">
  import Button from '$lib/ui/controls/Button.svelte';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { RpsslMatch } from '$lib/games/rpssl/rules/replay';
  import Rounds from '$lib/games/rpssl/screens/Rounds.svelte';
  import Victor from '$lib/games/rpssl/screens/Victor.svelte';
  import type { TournamentEvent } from '../machines/route-machine';

  const {
    view,
    send,
  }: ScreenProps<{ match: RpsslMatch; canWithdraw: boolean; isOver: boolean }, TournamentEvent> =
    $props();
  const proceed = (): void => send({ type: 'CONTINUE' });
</script>

<Screen keys={{ Enter: proceed, Space: proceed }}>
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}
  {#snippet head()}<Victor match={view.match} />{/snippet}
  <Rounds match={view.match} />
  {#snippet actions()}<Button key="Enter" onclick={proceed}>Continue</Button>{/snippet}
</Screen>
