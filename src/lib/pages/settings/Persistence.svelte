<script lang="ts">
  import { t } from '$lib/language';
  import { persistence } from '$lib/platform/persistence';
  import { watch } from '$lib/storage/watch.svelte';

  const answer = watch(persistence);
</script>

{#if answer.value}<p class="quiet">{t(`settings.persistence.${answer.value}`)}</p>{/if}
