<script lang="ts">
  /** Beams from behind the hands, in a colour of the theme. */
  const { colour }: { colour: string } = $props();
</script>

<div style:--ray="var(--{colour})"></div>

<style>
  div {
    position: absolute;
    inset: 0;
    background:
      radial-gradient(circle at 50% 42%, var(--ray), transparent 55%),
      repeating-conic-gradient(at 50% 42%, var(--ray) 0 9deg, transparent 9deg 22.5deg);
    opacity: 0.11;
    animation: shine var(--flourish);
  }
  @keyframes shine {
    from {
      opacity: 0;
    }
  }
</style>
