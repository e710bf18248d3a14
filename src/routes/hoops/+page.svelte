<script lang="ts">
  import { hoops } from '$lib/games/hoops/screens';
  import Play from '$lib/pages/play/Play.svelte';
</script>

<Play game={hoops} />
