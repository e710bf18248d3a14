<script lang="ts">
  import { settle } from '$lib/modes/settle';
  import { play } from '$lib/modes/settle/play';
  import PlayPage from '$lib/pages/play/PlayPage.svelte';
</script>

<PlayPage definition={settle} {play} />
