<script lang="ts">
  /** Stands where a list would be, so that a failed read does not pass for an empty one. */
  const { problem }: { problem: string } = $props();
</script>

<p class="card">
  What is saved here cannot be read just now, because {problem}. Nothing has been removed.
</p>
