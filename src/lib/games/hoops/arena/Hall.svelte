<script lang="ts">
  import type { Camera } from './camera';
  import { drawHall } from './hall';
  import { paletteOf } from './palette';

  interface Props {
    camera: Camera;
    heat: number;
    cheers: number;
    ribbon: string;
    reducesMotion: boolean;
  }

  let { camera }: Props = $props();

  function paint(canvas: HTMLCanvasElement): void {
    Object.assign(canvas, camera.size);
    const pen = canvas.getContext('2d');
    if (pen && camera.size.height > 0) drawHall(pen, camera, paletteOf(canvas), 0);
  }
</script>

<canvas {@attach paint} style="position: absolute; inset: 0"></canvas>
