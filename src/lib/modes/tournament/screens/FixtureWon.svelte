<script lang="ts">
  import Button from '$lib/ui/controls/Button.svelte';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import { t } from '$lib/language';
  import Rounds from '$lib/games/rpssl/screens/Rounds.svelte';
  import Victor from '$lib/games/rpssl/screens/Victor.svelte';
  import type { MatchEvent } from '../machines/match-machine';
  import type { FixtureWonView } from './views';

  const { view, send }: ScreenProps<FixtureWonView, MatchEvent> = $props();
  const proceed = (): void => send({ type: 'CONTINUE' });
</script>

<Screen keys={{ Enter: proceed, Space: proceed }}>
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}
  {#snippet head()}<Victor match={view.match} />{/snippet}
  <Rounds match={view.match} />
  {#snippet actions()}<Button key="Enter" onclick={proceed}>
      {t('common.continue')}
    </Button>{/snippet}
</Screen>
