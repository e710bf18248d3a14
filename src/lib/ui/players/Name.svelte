<script lang="ts">
  /** A player's name where it is set large. A long one is set smaller, to leave the game its room. */
  const { name = '' }: { name?: string } = $props();

  const LONG = 13;
</script>

<bdi class={{ long: name.length >= LONG }}>{name}</bdi>

<style>
  .long {
    display: inline-block;
    font-size: max(0.75rem, 0.62em);
    line-height: 1.15;
  }
</style>
