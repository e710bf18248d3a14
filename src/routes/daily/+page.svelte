<script lang="ts">
  import { play } from '$lib/modes/daily/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';
</script>

<PlayPage {play} route="daily" titleKey="daily.title" />
