<script lang="ts">
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import { SIDES } from '$lib/games/rpssl/rules/replay';
  import Rounds from '$lib/games/rpssl/screens/Rounds.svelte';
  import { matchFor, type Schedule, type Tournament } from '../rules/replay';
  import { stageName } from '../rules/table';

  const {
    tournament,
    schedule,
    showsThrows,
  }: { tournament: Tournament; schedule: Schedule; showsThrows?: boolean } = $props();

  const rounds = $derived([...new Set(schedule.fixtures.map(({ round }) => round))]);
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
          {#each SIDES.map( (side) => ({ side, seat: fixture.seats[side], player: tournament.players[fixture.seats[side] ?? -1] }) ) as { side, seat, player } (side)}
            <p class={{ highlight: seat !== undefined && seat === fixture.winner, quiet: !player }}>
              {#if player}
                <Avatar avatar={player.avatar} size="26px" />
                <bdi class="grow">{player.name}</bdi>
                {#if fixture.status === 'played'}<strong>{fixture.score?.tally[side]}</strong>{/if}
                {#if fixture.status === 'walkover'}<small>
                    {seat === fixture.winner ? 'walkover' : 'withdrew'}
                  </small>{/if}
              {:else}
                {fixture.status === 'bye' ? 'Bye' : 'To be decided'}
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
  bdi {
    text-align: left;
  }
  strong,
  small {
    flex: none;
  }
</style>
