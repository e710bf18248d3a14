<script lang="ts">
  import { sure } from '$lib/core/result';
  import { shownName, t } from '$lib/language';
  import type { Withdrawal } from '$lib/runtime/contract';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Question from '$lib/ui/controls/Question.svelte';
  import Radios from '$lib/ui/controls/Radios.svelte';
  import type { LeavingEvent } from '../leaving-machine';
  import Consequence from './Consequence.svelte';

  const { view, send }: ScreenProps<Withdrawal, LeavingEvent> = $props();

  let chosen = $state<number>();
  const seat = $derived(chosen ?? view.likeliest);
  const { player, consequence } = $derived(
    sure(view.candidates.find((candidate) => candidate.seat === seat)),
  );
</script>

<Question
  title={t('table.withdrawQuestion')}
  yes={t('table.withdrawPlayer', { player })}
  no={t('table.keepPlaying')}
  onyes={() => send({ type: 'WITHDRAW', seat })}
  onno={() => send({ type: 'KEEP_PLAYING' })}
>
  <Consequence {player} {consequence} />
  <Radios
    legend={t('table.leaving')}
    answers={view.candidates.map(({ seat, player }) => ({ value: seat, label: shownName(player) }))}
    value={seat}
    onchange={(value) => (chosen = value)}
  />
</Question>
