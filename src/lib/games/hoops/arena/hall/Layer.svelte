<script lang="ts">
  import { on } from 'svelte/events';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { paletteOf, type Palette } from './palette';
  import type { Box, Pen } from './layout';

  /** A canvas at full sharpness. It is painted again only when what `paint` reads has changed. */
  interface Props {
    box: Box;
    paint: (pen: Pen, palette: Palette) => void;
  }

  const { box, paint }: Props = $props();

  function show(canvas: HTMLCanvasElement): () => void {
    const repaint = (): void => {
      const ratio = devicePixelRatio.current ?? 1;
      canvas.width = Math.round(box.width * ratio);
      canvas.height = Math.round(box.height * ratio);
      const pen = canvas.getContext('2d');
      if (!pen) return;
      pen.setTransform(ratio, 0, 0, ratio, -box.left * ratio, -box.top * ratio);
      paint(pen, paletteOf(canvas));
    };
    repaint();
    const stopListening = on(canvas, 'contextrestored', repaint);
    return () => {
      stopListening();
      // Safari holds on to a canvas's memory until it has no pixels.
      canvas.width = canvas.height = 0;
    };
  }
</script>

<canvas
  {@attach show}
  style:left="{box.left}px"
  style:top="{box.top}px"
  style:width="{box.width}px"
  style:height="{box.height}px"
></canvas>

<style>
  canvas {
    position: absolute;
    max-width: none;
  }
</style>
