<script lang="ts">
  import ChevronIcon from '~icons/fa6-solid/chevron-right';
  import type { Match } from '$lib/core/match';
  import type { Outline } from '$lib/core/game-record';
  import { formatDate, isolated, listed } from '$lib/language/format';
  import { recordFor } from '$lib/catalogue';
  import { addressOf } from '$lib/platform/address';
  import { withCurrentNames } from '$lib/storage/profiles.svelte';
  import Avatar from '$lib/ui/players/Avatar.svelte';

  /** With `isFinished` it leads to the match in History, and otherwise it resumes the match. */
  const { match, isFinished }: { match: Match; isFinished?: boolean } = $props();

  const record = $derived(recordFor(match));
  const shown = $derived(withCurrentNames(match));
  const { headline, note, format } = $derived(outlineOf(shown));
  const date = $derived(formatDate(match.playedAt));
  const order = $derived(isFinished ? record.placingsOf(shown).map(({ seat }) => seat) : [0, 1]);
  const faces = $derived(order.slice(0, 2).flatMap((seat) => shown.players[seat]?.avatar ?? []));
  const href = $derived(addressOf(isFinished ? 'history' : record.route, { match: match.id }));

  /** A card that resumes must not give away a result that nobody has seen. */
  function outlineOf(played: Match): Outline {
    const outline = record.outlineOf(played);
    return isFinished || record.statusOf(played) !== 'finished'
      ? outline
      : {
          ...outline,
          headline: 'The result is in',
          note: listed(
            played.players
              .slice(0, 3)
              .map(({ name }) => isolated(name))
              .concat(played.players.length > 3 ? ['others'] : []),
          ),
        };
  }
</script>

<a
  class={['card row press', { resume: !isFinished }]}
  {href}
  aria-label={isFinished ? undefined : `Resume: ${headline}, ${note}, ${date}`}
>
  <!-- First, so that the visible words come in the order of the name. -->
  <span class={['go', { highlight: !isFinished }]}>
    {isFinished ? '' : 'Resume'}<ChevronIcon />
  </span>
  <span class="faces">
    {#each faces as avatar, index (index)}<Avatar {avatar} size="36px" />{/each}
  </span>
  <span class="grow">
    <strong>{headline}</strong>
    <span class="quiet">{note}</span>
    <small class="quiet">{isFinished ? `${format} · ${date}` : date}</small>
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
    order: 1;
    gap: var(--tight);
    font-size: min(0.95rem, 5vw);
  }
  .go :global(svg) {
    font-size: 11px;
  }
</style>
