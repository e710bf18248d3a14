<script lang="ts">
  import { t } from '$lib/language';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Name from '$lib/ui/players/Name.svelte';

  import Rounds from '$lib/games/rpssl/screens/Rounds.svelte';
  import type { Seat } from '$lib/core/seat';
  import type { Fixture } from '../rules/fixtures';
  import { matchFor, type Schedule, type Tournament } from '../rules/replay';
  import { stageName } from './outline';

  const {
    tournament,
    schedule,
    showsThrows,
  }: { tournament: Tournament; schedule: Schedule; showsThrows?: boolean } = $props();

  const rounds = $derived([...new Set(schedule.fixtures.map(({ round }) => round))]);

  /** A fixture's two places. An empty one has no seat and no player. */
  function placesIn({ seats, score }: Fixture): { seat?: number; player?: Seat; tally?: number }[] {
    return seats.map((seat, index) => ({
      seat,
      player: tournament.players[seat ?? -1],
      tally: score?.tally[index],
    }));
  }
</script>

{#each rounds as round (round)}
  <h2>{stageName(schedule, round)}</h2>
  <ol class={{ wide: showsThrows }}>
    {#each schedule.fixtures.filter((fixture) => fixture.round === round) as fixture, index (index)}
      <li>
        <div
          class={['card', { current: fixture.status === 'current' }]}
          aria-current={fixture.status === 'current' ? 'step' : undefined}
        >
          {#each placesIn(fixture) as { seat, player, tally }, index (index)}
            <p class={{ highlight: seat !== undefined && seat === fixture.winner, quiet: !player }}>
              {#if player}
                <Avatar avatar={player.avatar} size="26px" />
                <span class="grow"><Name {player} /></span>
                {#if fixture.status === 'played'}<strong>{tally}</strong>{/if}
                {#if fixture.status === 'walkover'}<small>
                    {t(seat === fixture.winner ? 'tournament.walkover' : 'tournament.withdrew')}
                  </small>{/if}
              {:else}
                {t(fixture.status === 'bye' ? 'tournament.bye' : 'tournament.undecided')}
              {/if}
            </p>
          {/each}
        </div>
        {#if showsThrows && fixture.status === 'played'}<Rounds
            match={matchFor(tournament, fixture)}
          />{/if}
      </li>
    {/each}
  </ol>
{/each}

<style>
  ol,
  li {
    display: grid;
    gap: var(--small);
  }
  ol:not(.wide) {
    grid-template-columns: repeat(auto-fit, minmax(min(10rem, 100%), 1fr));
  }
  .card {
    padding: var(--small) var(--gap);
    border-width: 2px;
  }
  .current {
    border-color: var(--highlight);
  }
  p {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 30px;
  }
  span {
    text-align: left;
  }
  strong,
  small {
    flex: none;
  }
</style>
