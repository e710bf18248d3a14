<script lang="ts">
  import Rules from '$lib/pages/rules/Rules.svelte';
</script>

<Rules />
