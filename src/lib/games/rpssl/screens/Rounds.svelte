<script lang="ts">
  import { sure, unwrap } from '$lib/core/result';
  import { t } from '$lib/language';
  import Name from '$lib/ui/players/Name.svelte';
  import Parts from '$lib/ui/controls/Parts.svelte';
  import { otherSide, replay, SIDES, type RpsslMatch } from '../rules/replay';
  import Hand from './Hand.svelte';
  import Level from './Level.svelte';
  import { victoryMessage } from './verbs';

  const { match }: { match: RpsslMatch } = $props();
  const { rounds } = $derived(unwrap(replay(match)));
</script>

<Parts label={t('rpssl.parts')} items={rounds} size={25}>
  {#snippet children(part)}
    <div class="card">
      <table aria-label={t('rpssl.rounds')}>
        <thead>
          <tr>
            <th scope="col" class="story">{t('rpssl.roundHeading')}</th>
            {#each SIDES as side (side)}<th scope="col">
                <Name player={sure(match.players[side])} large />
                <Level seat={match.players[side]} />
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each part as { number, throws, winner }, index (index)}
            <tr>
              <th scope="row" class="story">
                {winner === undefined
                  ? t('rpssl.roundDrawn', { round: number })
                  : t('rpssl.roundWon', {
                      round: number,
                      sentence: t(victoryMessage(throws[winner], throws[otherSide(winner)])),
                    })}
              </th>
              {#each SIDES as side (side)}
                <td>
                  <span class={['throw', { won: winner === side }]}>
                    <Hand gesture={throws[side]} size="32px" />
                  </span>
                  <span class="unseen">
                    {t(winner === side ? 'gesture.thrownAndWon' : 'gesture.thrown', {
                      gesture: throws[side],
                    })}
                  </span>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/snippet}
</Parts>

<style>
  table {
    table-layout: fixed;
    font-size: min(0.9rem, 6vw);
    text-align: center;
  }
  tbody tr {
    border-top: 1px solid var(--raised);
  }
  th,
  td {
    position: relative;
    padding-block: var(--tight);
  }
  .story {
    width: 46%;
    color: var(--quiet);
    font-weight: 400;
    text-align: start;
  }
  .throw {
    display: flex;
    width: fit-content;
    margin: auto;
    padding: 4px;
    border-radius: 50%;
  }
  .won {
    outline: 2px solid var(--highlight);
    outline-offset: -2px;
  }
</style>
