<script lang="ts">
  import { page } from '$app/state';
  import Mishap from '$lib/pages/shell/Mishap.svelte';
</script>

{#if page.status === 404}
  <Mishap
    title="Out of bounds"
    message="There is no page at this address. Your matches are waiting at home."
  />
{:else}
  <Mishap />
{/if}
