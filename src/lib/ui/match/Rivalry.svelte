<script lang="ts">
  import { recordKeyOf, type Seat } from '$lib/core/seat';
  import { inDiscipline } from '$lib/records/career';
  import { rivalriesOf, rivalrySentence } from '$lib/records/rivalry';
  import { allBouts } from '$lib/storage/lists';
  import { finishedList } from '$lib/storage/summary';
  import { watch } from '$lib/storage/watch.svelte';

  /** The head-to-head score, when the seats are a pair who both have records. */
  const { seats, discipline }: { seats: readonly Seat[]; discipline: string } = $props();

  const own = $derived(
    seats.length === 2 ? seats.find(({ kind }) => kind === 'profile') : undefined,
  );
  const rival = $derived(own && seats.find((seat) => seat !== own && seat.kind !== 'guest'));
  const key = $derived(own && rival && recordKeyOf(own));
  const bouts = watch(async () =>
    key ? { key, all: await allBouts(finishedList({ player: key })) } : undefined,
  );

  const sentence = $derived.by(() => {
    if (!own || !rival || !key || bouts.value?.key !== key || bouts.value.all.problem) return '';
    const record = rivalriesOf(inDiscipline(bouts.value.all.items, discipline), key).get(
      recordKeyOf(rival),
    );
    return rivalrySentence(own.name, rival.name, record);
  });
</script>

{#if key}<p class="highlight centred" aria-busy={!sentence}>{sentence}</p>{/if}

<style>
  p {
    min-height: 1.35em;
  }
</style>
