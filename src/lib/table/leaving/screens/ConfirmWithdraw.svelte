<script lang="ts">
  import Question from '$lib/ui/controls/Question.svelte';
  import Radios from '$lib/ui/controls/Radios.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';

  interface View {
    candidates: readonly { value: number; label: string }[];
    likeliest: number;
    /** Follows the name of whoever is chosen. */
    consequence: string;
  }

  const {
    view,
    send,
  }: ScreenProps<View, { type: 'WITHDRAW'; seat: number } | { type: 'KEEP_PLAYING' }> = $props();

  let chosen = $state<number>();
  const seat = $derived(chosen ?? view.likeliest);
</script>

<Question
  title="Who has to leave?"
  yes="Withdraw"
  no="Keep playing"
  onyes={() => send({ type: 'WITHDRAW', seat })}
  onno={() => send({ type: 'KEEP_PLAYING' })}
>
  <p>
    <strong><bdi>{view.candidates.find(({ value }) => value === seat)?.label}</bdi></strong>
    {view.consequence}
  </p>
  <Radios
    legend="Leaving"
    answers={view.candidates}
    value={seat}
    onchange={(value) => (chosen = value)}
  />
</Question>
