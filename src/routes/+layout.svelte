<script lang="ts">
  import type { Snippet } from 'svelte';
  import Shell from '$lib/pages/shell/Shell.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<Shell>{@render children()}</Shell>
