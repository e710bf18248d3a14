<script lang="ts">
  import { untrack } from 'svelte';
  import { celebrate } from './celebrate';
</script>

<canvas aria-hidden="true" {@attach (canvas) => untrack(() => celebrate(canvas))}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: radial-gradient(
      circle at 50% 18%,
      color-mix(in srgb, var(--violet) 32%, transparent),
      transparent 45%
    );
    pointer-events: none;
  }
</style>
