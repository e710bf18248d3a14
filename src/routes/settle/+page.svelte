<script lang="ts">
  import { play } from '$lib/modes/settle/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';
</script>

<PlayPage {play} route="settle" titleKey="settle.title" />
