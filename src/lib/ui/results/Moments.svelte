<script lang="ts">
  import StarIcon from '~icons/fa6-solid/star';
  import type { Seat } from '$lib/core/seat';
  import { inDiscipline } from '$lib/records/career';
  import { boutsUpTo, type CareerMoment } from '$lib/records/moments';
  import { allBouts } from '$lib/storage/lists';
  import { finishedList } from '$lib/storage/summary';
  import { watch } from '$lib/storage/watch.svelte';

  interface Props {
    matchId: string;
    discipline: string;
    /** What the match's own facts show. */
    moments: readonly string[];
    /** Whose careers to look in, and for what. */
    seats: readonly Seat[];
    lookFor: readonly CareerMoment[];
  }

  const { matchId, discipline, moments, seats, lookFor }: Props = $props();

  const fromCareers = watch(async () => {
    const players = seats.filter((seat) => seat.kind === 'profile');
    const careers = await Promise.all(
      players.map(({ id }) => allBouts(finishedList({ player: id }))),
    );
    if (careers.some(({ problem }) => problem)) return [];
    return players.flatMap((player, index) => {
      const bouts = boutsUpTo(inDiscipline(careers[index]?.items ?? [], discipline), matchId);
      return lookFor.flatMap((find) => find(player, bouts) ?? []);
    });
  });
  const all = $derived([...moments, ...(fromCareers.value ?? [])]);
</script>

{#if all.length > 0}
  <ul aria-label="Moments">
    {#each all as moment (moment)}<li><StarIcon /><span>{moment}</span></li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--tight);
    padding-inline: var(--tight);
  }
  li {
    display: flex;
    align-items: baseline;
    gap: var(--small);
  }
  li :global(svg) {
    color: var(--highlight);
    font-size: 0.85em;
  }
</style>
