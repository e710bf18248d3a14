<script lang="ts">
  import { sure } from '$lib/core/result';
  import { nameOf, t } from '$lib/language';
  import { listed } from '$lib/language/format';
  import Rivalry from '$lib/ui/match/Rivalry.svelte';
  import Stage from '$lib/ui/results/Stage.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import AgainstBest from './AgainstBest.svelte';
  import type { ResultView } from './result-view';

  /** The head of a result: who won, and how that stands against earlier matches. */
  const { view, isCrowned = true }: { view: ResultView; isCrowned?: boolean } = $props();

  const { match, report, rivalry, alone } = $derived(view);
  const top = $derived(sure(report.rows[0]));
  const winners = $derived(
    report.rows.filter(({ place }) => place === 1).map(({ player }) => player),
  );
  const podium = $derived(
    report.rows
      .filter(({ verdict }) => verdict !== 'withdrew')
      .map(({ player, place }) => ({ persona: player, place })),
  );
</script>

<Stage {winners} {isCrowned} podium={match.settings.format === 'contest' ? podium : undefined}>
  {#if alone}
    <h1>
      <Message id="hoops.playerScores" values={{ player: top.player, score: top.score }} large />
    </h1>
  {:else if winners.length > 1}
    <h1 aria-describedby="tied">{t('hoops.resultTie')}</h1>
    <p id="tied">
      {t('hoops.resultShared', { players: listed(winners.map(nameOf)), score: top.score })}
    </p>
  {:else}
    <h1><Message id="common.wins" values={{ player: top.player }} large /></h1>
    {#if top.verdict === 'none'}<p class="quiet">
        {t('hoops.resultWalkover')}
      </p>{/if}
  {/if}
</Stage>
<Rivalry {rivalry} />
{#if alone}<AgainstBest {alone} />{/if}
