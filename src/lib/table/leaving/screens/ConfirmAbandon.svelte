<script lang="ts">
  import Question from '$lib/ui/controls/Question.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';

  const { view, send }: ScreenProps<{ what: string }, { type: 'ABANDON' | 'KEEP_PLAYING' }> =
    $props();
</script>

<Question
  title="Abandon this {view.what}?"
  yes="Abandon"
  no="Keep playing"
  onyes={() => send({ type: 'ABANDON' })}
  onno={() => send({ type: 'KEEP_PLAYING' })}
>
  <p>It will be gone for good, and count for nobody.</p>
  <p class="quiet">Just need a break? Go home instead, and it will wait for you.</p>
</Question>
