<script lang="ts">
  import { cubicOut } from 'svelte/easing';
  import { reducesMotion } from '$lib/platform/appearance';

  const { value }: { value: number } = $props();
  const LASTS = 600;

  let shown = $state<number>();

  $effect(() => {
    if (reducesMotion()) return;
    const target = value;
    const start = performance.now();
    let frame = 0;
    const count = (): void => {
      const progress = (performance.now() - start) / LASTS;
      shown = progress < 1 ? Math.round(target * cubicOut(progress)) : undefined;
      if (progress < 1) frame = requestAnimationFrame(count);
    };
    count();
    return () => cancelAnimationFrame(frame);
  });
</script>

<!-- The text is the true value throughout. The running number is only painted over it. -->
<span class={{ counting: shown !== undefined }} data-shown={shown}>{value}</span>

<style>
  span {
    position: relative;
    display: inline-block;
  }
  .counting {
    -webkit-text-fill-color: transparent;
  }
  .counting::after {
    content: attr(data-shown);
    content: attr(data-shown) / '';
    position: absolute;
    left: 0;
    white-space: nowrap;
    -webkit-text-fill-color: currentcolor;
  }
</style>
