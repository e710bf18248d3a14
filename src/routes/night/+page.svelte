<script lang="ts">
  import { play } from '$lib/modes/night/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';
</script>

<PlayPage {play} route="night" titleKey="night.title" />
