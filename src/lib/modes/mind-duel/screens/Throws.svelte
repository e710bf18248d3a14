<script lang="ts">
  import { sure } from '$lib/core/result';
  import Hand from '$lib/games/rpssl/screens/Hand.svelte';
  import { t } from '$lib/language';
  import { PLAYER, READER, roundsOf, wasForeseen, type MindDuel } from '../rules/replay';

  const { match }: { match: MindDuel } = $props();

  const first = $derived(sure(match.players[PLAYER]));
  const second = $derived(sure(match.players[READER]));
</script>

<div class="card stack">
  <ol aria-label={t('rpssl.rounds')}>
    {#each roundsOf(match) as round, index (index)}
      <li class={{ foreseen: wasForeseen(round) }}>
        <Hand gesture={round.other} />
        <Hand gesture={round.own} size="60%" />
        <span class="unseen">
          {t('rpssl.bothThrew', { first, firstThrow: round.other, second, secondThrow: round.own })}
          {t(wasForeseen(round) ? 'mindDuel.hit' : 'mindDuel.miss', { gesture: round.foresaw })}
        </span>
      </li>
    {/each}
  </ol>
  <p class="quiet" aria-hidden="true">{t('mindDuel.legend')}</p>
</div>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: var(--small) 2px;
  }
  li {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 2px;
    padding: 3px;
    border-radius: var(--radius);
  }
  .foreseen {
    outline: 2px solid var(--highlight);
    outline-offset: -2px;
  }
</style>
