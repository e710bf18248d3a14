<script lang="ts">
  import { t } from '$lib/language';

  const { title }: { title: string } = $props();
</script>

<svelte:head><title>{t('common.pageTitle', { title })}</title></svelte:head>
