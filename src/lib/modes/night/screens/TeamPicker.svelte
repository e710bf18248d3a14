<!-- The two teams of a line-up. Their names can be typed over, and a tap moves someone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { shownName, t } from '$lib/language';
  import type { ExtraProps } from '$lib/table/line-up/screens/words';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import { dealText, withMove } from '../machines/deal';
  import { teamNamesOf, teamsIn } from '../machines/line-up';
  import { TEAMS } from '../rules/night';
  import { TEAM_COLOURS } from './team-colours';

  const { view, send }: ExtraProps = $props();
  const { ofSeat } = $derived(teamsIn(view));
  const names = $derived(
    teamNamesOf(view.options, [t('night.firstTeamName'), t('night.secondTeamName')]),
  );

  const choose = (option: string, value: string): void => send({ type: 'CHOOSE', option, value });

  /** Makes the names on screen the line-up's own, as its statechart has no words to name a team with. */
  function keepNames(): void {
    for (const team of TEAMS) choose(`name${team}`, names[team]);
  }

  const arrive: Attachment = (teams) => {
    untrack(keepNames);
    teams.scrollIntoView({ block: 'nearest' });
  };
</script>

{#if view.options.sides === 'teams'}
  <div class="teams" {@attach arrive}>
    <p class="quiet centred">{t('night.lineUpMove')}</p>
    {#each TEAMS as team (team)}
      <input
        class="entry"
        aria-label={t('night.lineUpTeamName', { number: team + 1 })}
        placeholder={names[team]}
        style:border-color={TEAM_COLOURS[team].fill}
        value={view.options[`name${team}`] ?? names[team]}
        oninput={(event) => choose(`name${team}`, event.currentTarget.value)}
        onkeydown={(event) => {
          event.stopPropagation();
          if (event.key === 'Enter') event.currentTarget.blur();
        }}
        onblur={() => choose(`name${team}`, names[team])}
      />
    {/each}
    <!-- One list for both teams, so that a button keeps the focus when it changes sides. -->
    {#each view.seats as player, seat (player.name)}
      {const team = $derived(ofSeat[seat] ?? 0)}
      <button
        type="button"
        class="press"
        aria-label={t('night.lineUpMoveTo', { player, team: names[team === 0 ? 1 : 0] })}
        style:grid-column={team + 1}
        style:background={TEAM_COLOURS[team].fill}
        style:color={TEAM_COLOURS[team].ink}
        onclick={() => choose('deal', dealText(view.seats, withMove(ofSeat, seat)))}
      >
        <Avatar avatar={player.avatar} size="32px" /><bdi>{shownName(player)}</bdi>
      </button>
    {/each}
  </div>
{/if}

<style>
  .teams {
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: 1fr 1fr;
    gap: var(--tight) var(--small);
  }
  p {
    grid-column: span 2;
  }
  input,
  button {
    font-weight: 700;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--small);
    min-height: var(--target);
    padding-inline: 6px;
    border: 1px solid transparent;
    border-radius: var(--gap);
    text-align: start;
  }
</style>
