<script lang="ts">
  import { hoops } from '$lib/games/hoops';
  import { play } from '$lib/games/hoops/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';
</script>

<PlayPage definition={hoops} {play} />
