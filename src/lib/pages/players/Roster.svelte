<script lang="ts">
  import PenIcon from '~icons/fa6-solid/pen';
  import { counted } from '$lib/language/format';
  import { DISCIPLINES } from '$lib/games/faces';
  import { addressOf } from '$lib/platform/address';
  import { inDiscipline, leaderboardOf } from '$lib/records/career';
  import { allBouts } from '$lib/storage/lists';
  import {
    profilesProblem,
    savedProfiles,
    unreadableProfileCount,
  } from '$lib/storage/profiles.svelte';
  import { finishedList } from '$lib/storage/summary';
  import { watch } from '$lib/storage/watch.svelte';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import IconButton from '$lib/ui/controls/IconButton.svelte';
  import Empty from '../shell/Empty.svelte';
  import Unread from '../shell/Unread.svelte';
  import Leaderboard from './Leaderboard.svelte';

  const bouts = watch(() => allBouts(finishedList()));
  const problem = $derived(profilesProblem() ?? bouts.value?.problem);
</script>

{#if problem}<Unread {problem} />{/if}
{#if savedProfiles().length === 0}
  {#if !problem}<Empty
      message="Nobody yet. Add a player here, or type a name when you start a game."
    />{/if}
{:else}
  <ul aria-label="Saved players">
    {#each savedProfiles() as { id, name, statement, avatar } (id)}
      <li class="card">
        <a class="row grow press" href={addressOf('players', { player: id })}>
          <Avatar {avatar} />
          <span class="grow">
            <strong><bdi>{name}</bdi></strong> <q class="quiet"><bdi>{statement}</bdi></q>
          </span>
        </a>
        <IconButton icon={PenIcon} label="Edit {name}" href={addressOf('players', { edit: id })} />
      </li>
    {/each}
  </ul>
{/if}
{#if unreadableProfileCount() > 0}
  <p class="card quiet">
    {counted(unreadableProfileCount(), 'player record')} cannot be read: damaged, or from a newer version.
    Nothing has been removed.
  </p>
{/if}
{#each DISCIPLINES as { id, title } (id)}
  <Leaderboard
    {title}
    leaders={leaderboardOf(inDiscipline(bouts.value?.items ?? [], id), savedProfiles())}
  />
{/each}

<style>
  ul {
    display: grid;
    gap: var(--small);
  }
  li {
    display: flex;
    align-items: center;
    padding: var(--small);
  }
  q {
    display: block;
    font-style: italic;
  }
</style>
