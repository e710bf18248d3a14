<script lang="ts">
  import { persistence } from '$lib/platform/persistence';
  import { watch } from '$lib/storage/watch.svelte';

  const ANSWERS = {
    granted: 'granted. The browser will keep your games until you erase them.',
    refused:
      'not granted. The browser may clear your games if it needs the space, so keep a backup.',
    notAsked: 'not asked for yet. Shoot! asks after your first finished match.',
    unsupported: 'not available here. The browser may clear your games, so keep a backup.',
  };

  const answer = watch(persistence);
</script>

{#if answer.value}<p class="quiet">Persistent storage is {ANSWERS[answer.value]}</p>{/if}
