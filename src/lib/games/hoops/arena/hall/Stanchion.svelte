<script lang="ts">
  import { t } from '$lib/language';
  import type { Camera } from './camera';
  import type { Box } from './layout';
  import { armOf, padOf, sleeveOf } from './stanchion';

  const { camera }: { camera: Camera } = $props();

  const arm = $derived(armOf(camera));
  const points = $derived(arm.map(({ x, y }) => `${x},${y}`).join(' '));
</script>

{#snippet padding({ left, top, width, height }: Box, text?: string)}
  <p
    class="display"
    data-text={text}
    style:left="{left}px"
    style:top="{top}px"
    style:--wide="{width}px"
    style:height="{height}px"
  ></p>
{/snippet}

<div style:--metre="{arm[0]?.scale}px">
  <svg>
    <polyline class="edge" {points} />
    <polyline class="steel" {points} />
    <polyline class="shine" {points} />
  </svg>
  {@render padding(sleeveOf(camera))}
  {@render padding(padOf(camera), t('common.appName'))}
</div>

<style>
  div,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  div {
    contain: strict;
    will-change: transform;
  }
  svg {
    fill: none;
    stroke-linejoin: round;
  }
  .edge {
    stroke: var(--card);
    stroke-width: calc(0.15 * var(--metre));
  }
  .steel {
    stroke: var(--raised);
    stroke-width: calc(0.1 * var(--metre));
  }
  .shine {
    stroke: #c4a1ff38;
    stroke-width: calc(0.025 * var(--metre));
  }
  p {
    position: absolute;
    display: grid;
    place-content: center;
    width: var(--wide);
    border-radius: calc(0.16 * var(--wide)) calc(0.16 * var(--wide)) 2px 2px;
    background:
      linear-gradient(#ffffff40, #fff0 8%, #0e102259),
      linear-gradient(90deg, #0e10224d, #fff3 14%, #fff0 40%, #0e102233 80%, #0e102299),
      var(--violet);
    color: var(--white);
    font-size: calc(0.31 * var(--wide));
    white-space: nowrap;
  }
  p::before {
    content: attr(data-text);
  }
</style>
