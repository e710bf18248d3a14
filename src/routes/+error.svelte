<script lang="ts">
  import { page } from '$app/state';
  import { t } from '$lib/language';
  import Mishap from '$lib/pages/shell/Mishap.svelte';
</script>

{#if page.status === 404}
  <Mishap title={t('shell.notFoundTitle')} message={t('shell.notFound')} />
{:else}
  <Mishap />
{/if}
