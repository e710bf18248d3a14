<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import MatchBar from '$lib/ui/MatchBar.svelte';
  import type { ScreenProps } from '$lib/ui/scene';
  import Screen from '$lib/ui/Screen.svelte';
  import type { RpsslMatch } from '../../rules';
  import Rounds from '../../screens/Rounds.svelte';
  import Victor from '../../screens/Victor.svelte';
  import type { TournamentEvent } from '../machine';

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
