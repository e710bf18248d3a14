<script lang="ts">
  import { goto } from '$app/navigation';
  import { formatDate } from '$lib/language/format';
  import { recordFor } from '$lib/catalogue';
  import { faceFor } from '$lib/games/faces';
  import { addressOf } from '$lib/platform/address';
  import { reportOf } from '$lib/ui/results/report';
  import { isFinished } from '$lib/storage/backup/format';
  import { discardMatch, loadMatch } from '$lib/storage/matches';
  import { withCurrentNames } from '$lib/storage/profiles.svelte';
  import { watch } from '$lib/storage/watch.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Question from '$lib/ui/controls/Question.svelte';
  import Share from '$lib/ui/results/Share.svelte';
  import Page from '../shell/Page.svelte';
  import { listAddress } from './place.svelte';

  const { id }: { id: string } = $props();
  const back = listAddress();

  let isConfirming = $state(false);

  const loaded = watch(() => loadMatch(id));
  const stored = $derived(loaded.value?.ok ? loaded.value.value?.match : undefined);
  // An unfinished match may hold a secret pick, so it is shown only by its own game.
  const match = $derived(stored && isFinished(stored) ? withCurrentNames(stored) : undefined);
  const report = $derived(match && reportOf(recordFor(match), match));
  const face = $derived(match && faceFor(match));

  async function remove(): Promise<void> {
    await discardMatch(id);
    await goto(back, { replaceState: true });
  }
</script>

{#if isConfirming}
  <Question
    title="Delete this match?"
    yes="Delete"
    no="Keep it"
    onyes={remove}
    onno={() => (isConfirming = false)}
  >
    <p>It will be gone for good, and will no longer count in anyone’s record.</p>
  </Question>
{:else if match && report && face}
  <Page title={report.headline} {back}>
    <p class="quiet">{report.title} · {report.format} · {formatDate(match.playedAt)}</p>
    <p class="highlight">{report.note}</p>
    <Share {report} badgesOf={face.badgesOf} />
    <face.Detail {match} />
    {#snippet actions()}
      <Button half kind="quiet" onclick={() => (isConfirming = true)}>Delete</Button>
      <Button half onclick={() => goto(addressOf(recordFor(match).route, { again: id }))}>
        Play again
      </Button>
    {/snippet}
  </Page>
{:else if loaded.value}
  <Page title={loaded.value.ok ? 'No such match' : 'This match cannot be opened'} {back}>
    <p>
      {loaded.value.ok
        ? 'It is not finished, or it was deleted.'
        : `It cannot be read, because ${loaded.value.problem}. It is kept as it is.`}
    </p>
  </Page>
{/if}
