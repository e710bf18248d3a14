<script lang="ts">
  import Players from '$lib/pages/players/Players.svelte';
</script>

<Players />
