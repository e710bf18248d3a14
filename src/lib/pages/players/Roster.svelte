<script lang="ts">
  import PenIcon from '~icons/fa6-solid/pen';
  import { t } from '$lib/language';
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
  import Name from '$lib/ui/players/Name.svelte';
  import IconButton from '$lib/ui/controls/IconButton.svelte';
  import Empty from '../shell/Empty.svelte';
  import { loadLate } from '../shell/load-late.svelte';
  import Unread from '../shell/Unread.svelte';
  import { loadDisciplines } from './disciplines';
  import Leaderboard from './Leaderboard.svelte';

  const disciplines = loadLate(loadDisciplines);
  const bouts = watch(() => allBouts(finishedList()));
  const problem = $derived(profilesProblem() ?? bouts.value?.problem);
</script>

{#if problem}<Unread {problem} />{/if}
{#if savedProfiles().length === 0}
  {#if !problem}<Empty message={t('players.nobody')} />{/if}
{:else}
  <ul aria-label={t('players.saved')}>
    {#each savedProfiles() as { id, name, statement, avatar } (id)}
      <li class="card">
        <a class="row grow press" href={addressOf('players', { player: id })}>
          <Avatar {avatar} />
          <span class="grow">
            <strong><Name player={{ name }} /></strong> <q class="quiet"><bdi>{statement}</bdi></q>
          </span>
        </a>
        <IconButton
          icon={PenIcon}
          label={t('players.editNamed', { player: { name } })}
          href={addressOf('players', { edit: id })}
        />
      </li>
    {/each}
  </ul>
{/if}
{#if unreadableProfileCount() > 0}
  <p class="card quiet">
    {t('players.unreadable', { count: unreadableProfileCount() })}
  </p>
{/if}
{#each disciplines.value ?? [] as { id, title } (id)}
  <Leaderboard
    title={title()}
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
