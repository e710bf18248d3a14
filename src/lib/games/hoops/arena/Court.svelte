<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { sure } from '$lib/core/result';

  import { cue } from '$lib/platform/cues';
  import { type Ball } from '../rules/course';
  import type { Shot } from '../rules/turn';
  import { Camera } from './camera';
  import type { Spot } from '../physics/court';
  import { Projector } from './projector';
  import { Timeline, type Landing, type Tempo } from './timeline';

  interface Props {
    balls: readonly Ball[];
    shots: readonly Shot[];
    /** How many balls have been seen to land. The court counts it up. */
    landed: number;
    tempo: Tempo;
    /** The words that run round the hall. */
    ribbon: string;
    /** Seconds left, shown above the board. */
    clock?: number | undefined;
    /** Whether the ball at this place in the turn decides the match, whichever way it falls. */
    isDeciding?: ((index: number) => boolean) | undefined;
    /** Drawn over the court. `landing` is the ball that landed last, with the run of makes so far. */
    overlay?: Snippet<[{ camera: Camera; spot: Spot; landing: Latest | undefined }]>;
    /** Lands each ball at once, without its flight. */
    reducesMotion: boolean;
  }

  type Latest = Landing & { readonly run: number };

  let { balls, shots, landed = $bindable(), tempo, overlay, reducesMotion }: Props = $props();

  let hall: HTMLCanvasElement;
  let foreground: HTMLCanvasElement;
  let projector: Projector | undefined;
  let size = $state.raw({ width: 0, height: 0 });
  let latest = $state.raw<Latest>();

  const spot = $derived(sure(balls[shots.length] ?? balls.at(-1)).station.spot);
  const camera = $derived(new Camera(spot, size));
  const { hand } = $derived(camera);

  const timeline = untrack(
    () =>
      new Timeline(balls, landed, Date.now(), {
        released: () => tempo === 'live' && cue('release'),
        touched: (contact) => cue(contact),
        landed: land,
      }),
  );

  function land(landing: Landing): void {
    const { made } = landing.flight;
    landed = landing.index + 1;
    latest = { ...landing, run: timeline.run };
    if (tempo !== 'live') return;
    if (made) cue(timeline.run >= 3 ? 'hotCrowd' : 'crowd');
    if (reducesMotion) cue(made ? 'net' : 'rim');
  }

  /** Lands every ball that is in the air. */
  export function finish(): void {
    timeline.finish();
    projector?.wake();
  }

  export function isOnBall({ clientX, clientY }: MouseEvent): boolean {
    const { left, top } = foreground.getBoundingClientRect();
    return Math.hypot(clientX - left - hand.x, clientY - top - hand.y) < hand.radius * 1.4;
  }

  onMount(() => {
    projector = new Projector(hall, foreground, timeline);
    const observer = new ResizeObserver(() => {
      size = { width: hall.clientWidth, height: hall.clientHeight };
      projector?.resize(size);
    });
    observer.observe(hall);
    return () => {
      observer.disconnect();
      projector?.stop();
    };
  });

  const shotCount = $derived(shots.length);
  $effect(() => {
    void [shotCount, tempo];
    untrack(() => {
      timeline.follow(balls, shots, tempo);
      if (reducesMotion) timeline.finish();
      projector?.wake();
    });
  });
</script>

<div class="court" aria-hidden="true">
  <canvas bind:this={hall}></canvas>
  <canvas bind:this={foreground}></canvas>
</div>
{@render overlay?.({ camera, spot, landing: latest })}

<style>
  .court,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
