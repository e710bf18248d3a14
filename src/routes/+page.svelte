<script lang="ts">
  import Home from '$lib/pages/home/Home.svelte';
</script>

<Home />
