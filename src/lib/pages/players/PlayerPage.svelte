<script lang="ts">
  import type { Profile } from '$lib/core/profile';
  import { DISCIPLINES } from '$lib/games/faces';
  import { addressOf } from '$lib/platform/address';
  import { careerOf, inDiscipline } from '$lib/records/career';
  import { allBouts } from '$lib/storage/lists';
  import { finishedList } from '$lib/storage/summary';
  import { watch } from '$lib/storage/watch.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Figures from '$lib/ui/results/Figures.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import Who from '$lib/ui/players/Who.svelte';
  import Empty from '../shell/Empty.svelte';
  import Page from '../shell/Page.svelte';
  import Unread from '../shell/Unread.svelte';
  import Forget from './Forget.svelte';
  import Rivals from './Rivals.svelte';

  const { profile }: { profile: Profile } = $props();

  const id = $derived(profile.id);
  const all = watch(() => allBouts(finishedList({ player: id })));
  const sections = $derived(
    DISCIPLINES.map((discipline) => ({
      ...discipline,
      bouts: inDiscipline(all.value?.items ?? [], discipline.id),
    }))
      .filter(({ bouts }) => bouts.length > 0)
      .map((section) => ({ ...section, career: careerOf(section.bouts, id) })),
  );
</script>

<Page title={profile.name} back={addressOf('players')}>
  {#snippet heading()}
    <Who avatar={profile.avatar}>
      <h1><Name name={profile.name} /></h1>
      <q class="quiet"><bdi>{profile.statement}</bdi></q>
    </Who>
  {/snippet}

  {#if all.value?.problem}<Unread problem={all.value.problem} />{/if}
  {#each sections as { id: discipline, title, bouts, career, Charts } (discipline)}
    <section class="stack" aria-labelledby={discipline}>
      <h2 id={discipline} class="display">{title}</h2>
      <Figures
        figures={[
          ['wins', career.wins],
          ['losses', career.losses],
          ['ties', career.ties],
          ['current streak', career.streak],
          ['longest streak', career.longestStreak],
        ]}
      />
      <Charts {bouts} player={profile} />
      <Rivals {bouts} {profile} />
    </section>
  {/each}
  {#if sections.length > 0}
    <Forget {profile} />
  {:else if all.value && !all.value.problem}
    <Empty message="No finished matches yet. Play one, and the charts begin." />
  {/if}

  {#snippet actions()}
    <Button half small kind="quiet" href={addressOf('players', { edit: id })}>Edit</Button>
    <Button half small kind="quiet" href={addressOf('history', { player: id })}>Matches</Button>
  {/snippet}
</Page>

<style>
  q {
    font-style: italic;
  }
  section {
    gap: var(--small);
  }
  h2 {
    margin-top: var(--small);
    color: var(--accent);
    font-size: min(1.6rem, 11vw);
  }
  section :global(h3) {
    font-size: 1rem;
  }
</style>
