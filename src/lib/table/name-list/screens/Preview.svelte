<script lang="ts">
  import type { Seat } from '$lib/core/seat';
  import { t } from '$lib/language';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Name from '$lib/ui/players/Name.svelte';

  interface Props {
    seats: readonly Seat[];
    summary: string;
    leftOut: readonly string[];
  }

  const { seats, summary, leftOut }: Props = $props();
</script>

<div role="status">
  <strong>{summary}</strong>
  {#each leftOut as sentence (sentence)}<p>{sentence}</p>{/each}
</div>
{#if seats.length > 0}
  <ol class="wrap" aria-label={t('nameList.seated')}>
    {#each seats as player (player.name)}
      <li>
        <Avatar avatar={player.avatar} size="26px" />
        <Name {player} />
        {#if player.kind === 'profile'}<small>{t('nameList.saved')}</small>{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  p {
    margin-top: var(--tight);
    color: var(--highlight);
    font-size: 0.9rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--tight);
    padding-inline-end: var(--small);
  }
  small {
    color: var(--quiet);
  }
</style>
