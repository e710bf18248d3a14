<!-- Fetches the picker of teams when a line-up first needs it. -->
<script lang="ts">
  import { withMessages } from '$lib/language/loading';
  import type { ExtraProps } from '$lib/table/line-up/screens/words';

  const { view, send }: ExtraProps = $props();
  let picker = $state.raw<typeof import('./TeamPicker.svelte')>();
  const hasTeams = $derived(view.options.sides === 'teams');

  $effect(() => {
    if (hasTeams) void withMessages(import('./TeamPicker.svelte')).then((late) => (picker = late));
  });
</script>

{#if hasTeams && picker}<picker.default {view} {send} />{/if}
