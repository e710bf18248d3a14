<script lang="ts">
  /** A basketball. Both props are CSS values. */
  const { colour = 'var(--orange)', size }: { colour?: string; size?: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" style:width={size} style:height={size} aria-hidden="true">
  <circle r="49" style:fill={colour} stroke="#0004" />
  <path
    d="M0-49V49M-49 0H49M-33-36Q-8 0-33 36M33-36Q8 0 33 36"
    fill="none"
    stroke="#0009"
    stroke-width="3"
  />
</svg>
