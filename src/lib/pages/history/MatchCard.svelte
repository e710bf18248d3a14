<script lang="ts">
  import ChevronIcon from '~icons/fa6-solid/chevron-right';
  import type { Match } from '$lib/core/match';
  import { formatDate } from '$lib/core/words';
  import { recordFor } from '$lib/games/catalogue';
  import { addressOf } from '$lib/platform/address';
  import { current } from '$lib/storage/profiles.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';

  const { match, isFinished }: { match: Match; isFinished?: boolean } = $props();

  const record = $derived(recordFor(match));
  const shown = $derived(current(match));
  const { headline, note, format } = $derived(record.outlineOf(shown));
  const order = $derived(isFinished ? record.placingsOf(shown).map(({ seat }) => seat) : [0, 1]);
  const faces = $derived(order.slice(0, 2).flatMap((seat) => shown.players[seat]?.avatar ?? []));
  const href = $derived(addressOf(isFinished ? 'history' : record.route, { match: match.id }));
</script>

<a
  class={['card row press', { resume: !isFinished }]}
  {href}
  aria-label={isFinished ? undefined : `Resume: ${headline}, ${note}`}
>
  <span class="faces">
    {#each faces as avatar, index (index)}<Avatar {avatar} size="36px" />{/each}
  </span>
  <span class="grow">
    <strong>{headline}</strong>
    <span class="quiet">{note}</span>
    {#if isFinished}<small class="quiet">{format} · {formatDate(match.playedAt)}</small>{/if}
  </span>
  <span class={['go', { highlight: !isFinished }]}>
    {isFinished ? '' : 'Resume'}<ChevronIcon />
  </span>
</a>

<style>
  a {
    gap: var(--small);
    min-height: 4rem;
    padding: var(--tight) var(--gap);
  }
  .resume {
    border: 2px solid var(--highlight);
  }
  .grow {
    display: grid;
    line-height: 1.2;
  }
  small.quiet {
    font-size: 0.8rem;
  }
  .faces,
  .go {
    display: flex;
    flex: none;
    align-items: center;
  }
  .faces :global(img + img) {
    margin-left: -10px;
    box-shadow: 0 0 0 2px var(--card);
  }
  .go {
    gap: var(--tight);
    font-size: min(0.95rem, 5vw);
  }
  .go :global(svg) {
    font-size: 11px;
  }
</style>
