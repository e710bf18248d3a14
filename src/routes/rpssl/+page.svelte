<script lang="ts">
  import { rpssl } from '$lib/games/rpssl';
  import { play } from '$lib/games/rpssl/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';
</script>

<PlayPage definition={rpssl} {play} />
