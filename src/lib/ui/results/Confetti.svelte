<script lang="ts">
  import { untrack } from 'svelte';
  import { celebrate } from './celebrate';
</script>

<canvas aria-hidden="true" {@attach (canvas) => untrack(() => celebrate(canvas))}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    background: radial-gradient(
      circle at 50% 18%,
      color-mix(in srgb, var(--violet) 60%, transparent),
      transparent 45%
    );
    opacity: 0.55;
    pointer-events: none;
  }
  /* A halo of the background keeps words readable while confetti falls behind them. */
  canvas ~ :global(* :is(h1, p):not(.card *, blockquote *)) {
    text-shadow:
      0 0 3px var(--ground),
      0 0 6px var(--ground),
      0 0 10px var(--ground);
  }
</style>
