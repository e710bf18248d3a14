<script lang="ts">
  import { play } from '$lib/modes/challenge/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';
</script>

<PlayPage {play} route="challenge" titleKey="challenge.title" />
