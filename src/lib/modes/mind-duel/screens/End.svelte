<script lang="ts">
  import { sure } from '$lib/core/result';
  import EndScreen from '$lib/games/rpssl/screens/EndScreen.svelte';
  import { t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Share from '$lib/ui/results/Share.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import type { RouteEvent } from '../machines/route-machine';
  import { readingOf } from '../rules/reading';
  import { foreseenIn, PLAYER } from '../rules/replay';
  import Detail from './Detail.svelte';
  import { reportOf } from './report';
  import type { EndView } from './views';

  const { view, send }: ScreenProps<EndView, RouteEvent> = $props();

  const { match, best } = $derived(view);
  const player = $derived(sure(match.players[PLAYER]));
  const reading = $derived(readingOf(foreseenIn(match)));
</script>

<EndScreen {send} celebrates={reading === 'closedBook'}>
  {#snippet head()}
    <div class="centred">
      <Avatar avatar={player.avatar} size="min(80px, 10vh)" />
      <h1><Message id={`mindDuel.reading.${reading}`} values={{ player }} large /></h1>
      <p class="highlight">
        {#if best}{t(best.isNew ? 'mindDuel.newBest' : 'mindDuel.best', { count: best.count })}{/if}
      </p>
    </div>
  {/snippet}
  <Detail {match} />
  <Share report={reportOf(match)} />
</EndScreen>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--small);
  }
  p {
    min-height: 1.35em;
  }
</style>
