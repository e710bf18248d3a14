<script lang="ts">
  import History from '$lib/pages/history/History.svelte';
</script>

<History />
