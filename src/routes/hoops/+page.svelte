<script lang="ts">
  import { play } from '$lib/games/hoops/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';
</script>

<PlayPage {play} route="hoops" titleKey="hoops.title" />
