<script lang="ts">
  import { play } from '$lib/games/rpssl/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';
</script>

<PlayPage {play} route="rpssl" titleKey="rpssl.title" />
