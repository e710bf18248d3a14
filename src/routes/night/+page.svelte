<script lang="ts">
  import { t } from '$lib/language';
  import { play } from '$lib/modes/night/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';

  // The whole definition would bring every event's rules into the first download.
  const definition = { title: () => t('night.title'), record: { route: 'night' } };
</script>

<PlayPage {definition} {play} />
