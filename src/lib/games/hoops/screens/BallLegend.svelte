<script lang="ts">
  import Ball from '$lib/ui/theme/Ball.svelte';
</script>

<ul class="quiet" aria-label="Points for each ball">
  <li><Ball size="26px" />Regular 1</li>
  <li><Ball size="26px" kind="money" />Money 2</li>
  <li><Ball size="26px" kind="starry" />Starry 3</li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: var(--tight);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--tight);
  }
</style>
