<script lang="ts">
  import Settings from '$lib/pages/settings/Settings.svelte';
</script>

<Settings />
