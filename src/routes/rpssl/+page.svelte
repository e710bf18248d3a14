<script lang="ts">
  import { rpssl } from '$lib/games/rpssl/screens';
  import Play from '$lib/pages/play/Play.svelte';
</script>

<Play game={rpssl} />
