<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { sure } from '$lib/core/result';
  import { t } from '$lib/language';
  import { cue } from '$lib/platform/cues';
  import { POINTS, type Ball } from '../rules/course';
  import type { Shot } from '../rules/turn';
  import { Camera } from './camera';
  import { commentOn } from './commentary';
  import { Projector } from './projector';
  import { Timeline, type Landing, type Pace } from './timeline';

  interface Props {
    balls: readonly Ball[];
    shots: readonly Shot[];
    /** How many balls have been seen to land. The court counts it up. */
    landed: number;
    pace: Pace;
    /** Shows a ghost finger making the flick. */
    coaches?: boolean;
    /** Lands each ball at once, without its flight. */
    reducesMotion: boolean;
  }

  /** What is said of the ball that landed last. */
  interface Call {
    index: number;
    points: number;
    comment: string;
  }

  let { balls, shots, landed = $bindable(), pace, coaches, reducesMotion }: Props = $props();

  let hall: HTMLCanvasElement;
  let foreground: HTMLCanvasElement;
  let projector: Projector | undefined;
  let size = $state.raw({ width: 0, height: 0 });
  let call = $state.raw<Call>();

  const spot = $derived(sure(balls[shots.length] ?? balls.at(-1)).station.spot);
  const { hand, horizon } = $derived(new Camera(spot, size));

  const timeline = untrack(
    () =>
      new Timeline(balls, landed, Date.now(), {
        released: () => pace === 'live' && cue('release'),
        touched: (contact) => cue(contact),
        landed: land,
      }),
  );

  function land(landing: Landing): void {
    const { made } = landing.flight;
    landed = landing.index + 1;
    call = {
      index: landing.index,
      points: made ? POINTS[landing.ball.kind] : 0,
      comment: commentOn(landing, timeline.run, !!shots[landing.index]?.release),
    };
    if (pace !== 'live') return;
    if (made) cue(timeline.run >= 3 ? 'hotCrowd' : 'crowd');
    if (reducesMotion) cue(made ? 'net' : 'rim');
  }

  function spoken({ index, points, comment }: Call): string {
    const ball = index + 1;
    return points > 0
      ? t('arena.ballMade', { ball, points, comment })
      : t('arena.ballMissed', { ball, comment });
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
    void [shotCount, pace];
    untrack(() => {
      timeline.follow(balls, shots, pace);
      if (reducesMotion) timeline.finish();
      projector?.wake();
    });
  });
</script>

<div class="court" aria-hidden="true">
  <canvas bind:this={hall}></canvas>
  <canvas bind:this={foreground}></canvas>
  {#if call}
    {#key call.index}
      <p class={['call', { fades: call.points > 0 }]} style:top="{horizon + size.height * 0.06}px">
        {#if call.points > 0}<strong class="display">
            {t('arena.points', { points: call.points })}
          </strong>{/if}
        <span>{call.comment}</span>
      </p>
    {/key}
  {/if}
  {#if coaches && size.width > 0}
    <div
      class="coach"
      style:left="{hand.x}px"
      style:top="{hand.y}px"
      style:rotate="{spot.bearing}deg"
      style:--reach="{hand.radius * 4}px"
    >
      <i></i>
    </div>
  {/if}
</div>
<p class="unseen" role="status">
  {#if call && pace === 'live'}{spoken(call)}{/if}
</p>

<style>
  .court,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .call {
    position: absolute;
    inset-inline: 0;
    display: grid;
    justify-items: center;
    animation: call var(--arrive) var(--spring);
  }
  .fades {
    animation:
      call var(--arrive) var(--spring),
      fade var(--arrive) 1.1s forwards;
  }
  strong {
    color: var(--gold);
    font-size: min(56px, 10vh);
    text-shadow: 0 2px 8px var(--night);
  }
  span {
    padding: 2px var(--gap);
    border-radius: var(--gap);
    background: var(--night);
    font-weight: 700;
  }
  .coach {
    position: absolute;
  }
  .coach::before {
    content: '';
    position: absolute;
    bottom: 0;
    left: -2px;
    height: var(--reach);
    border-left: 4px dotted var(--white);
  }
  i {
    position: absolute;
    width: 44px;
    height: 76px;
    margin: -22px;
    border: 3px solid var(--white);
    border-bottom: 0;
    border-radius: 22px 22px 0 0;
    background: linear-gradient(#fffc, #fff0);
    animation: flick 1.6s ease-in 4;
  }
  @keyframes call {
    from {
      scale: 0.5;
    }
  }
  @keyframes fade {
    to {
      opacity: 0;
    }
  }
  @keyframes flick {
    40% {
      opacity: 1;
      translate: 0 0;
    }
    52% {
      opacity: 1;
      translate: 0 calc(-1 * var(--reach));
    }
    75%,
    100% {
      opacity: 0;
      translate: 0 calc(-1 * var(--reach));
    }
  }
</style>
