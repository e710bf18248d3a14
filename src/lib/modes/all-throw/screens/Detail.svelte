<script lang="ts">
  import { sure } from '$lib/core/result';
  import Hand from '$lib/games/rpssl/screens/Hand.svelte';
  import { t } from '$lib/language';
  import { formatCount } from '$lib/language/format';
  import Message from '$lib/ui/screen/Message.svelte';
  import { placingsOf } from '../rules/record';
  import { progressOf, type AllThrowMatch } from '../rules/replay';
  import { handOf } from '../rules/round';

  const { match }: { match: AllThrowMatch } = $props();

  const { rounds } = $derived(progressOf(match));
</script>

<div class="card">
  <table aria-label={t('allThrow.table')}>
    <thead>
      <tr class="quiet">
        <th scope="col" class="name">{t('ui.playerColumn')}</th>
        {#each rounds.keys() as index (index)}
          <th scope="col" aria-label={t('print.round', { number: index + 1 })}>
            {formatCount(index + 1)}
          </th>
        {/each}
        <th scope="col">{t('allThrow.points')}</th>
      </tr>
    </thead>
    <tbody>
      {#each placingsOf(match) as { seat, place, score, verdict } (seat)}
        <tr>
          <th scope="row" class="name">
            <Message id="ui.rankedPlayer" values={{ place, player: sure(match.players[seat]) }} />
            {#if verdict === 'withdrew'}<small class="quiet">{t('common.withdrew')}</small>{/if}
          </th>
          {#each rounds as round, index (index)}
            {const hand = $derived(handOf(round, seat))}
            <td>
              {#if hand}
                <span role="img" aria-label={t(`gesture.${hand.gesture}`)}>
                  <Hand gesture={hand.gesture} size="26px" />
                </span>
                <small>{t('common.gain', { points: hand.beat.length })}</small>
              {/if}
            </td>
          {/each}
          <td class="highlight"><strong>{formatCount(score)}</strong></td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  tbody tr {
    border-top: 1px solid var(--raised);
  }
  th,
  td {
    padding: var(--tight) 2px;
    text-align: center;
    white-space: nowrap;
  }
  .name {
    text-align: start;
    white-space: normal;
  }
  span {
    display: flex;
    justify-content: center;
  }
  small {
    display: block;
  }
</style>
