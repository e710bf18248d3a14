<script lang="ts">
  import Hand from '$lib/games/rpssl/screens/Hand.svelte';
  import { t } from '$lib/language';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import { gesturesBy, type Settlement } from '../rules/replay';

  const { match }: { match: Settlement } = $props();
</script>

<ul class="card stack">
  {#each match.players as player, seat (seat)}
    <li class="row">
      <Avatar avatar={player.avatar} />
      <strong><Name {player} /></strong>
      <span class="grow wrap">
        {#each gesturesBy(match, seat) as gesture, index (index)}<span
            role="img"
            aria-label={t(`gesture.${gesture}`)}
          >
            <Hand {gesture} size="36px" />
          </span>{/each}
      </span>
    </li>
  {/each}
</ul>

<style>
  .wrap {
    justify-content: end;
  }
</style>
