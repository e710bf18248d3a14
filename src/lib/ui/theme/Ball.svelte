<script lang="ts">
  const {
    kind = 'regular',
    size = '100%',
  }: { kind?: 'regular' | 'money' | 'starry'; size?: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" width={size} height={size} aria-hidden="true">
  <circle r="49" class={kind} stroke="#0004" />
  <path
    d="M0-49V49M-49 0H49M-33-36Q-8 0-33 36M33-36Q8 0 33 36"
    fill="none"
    stroke="#0009"
    stroke-width="3"
  />
</svg>

<style>
  .regular {
    fill: var(--orange);
  }
  .money {
    fill: var(--gold);
  }
  .starry {
    fill: var(--white);
  }
</style>
