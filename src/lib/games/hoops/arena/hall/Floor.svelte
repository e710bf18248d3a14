<script lang="ts">
  import { untrack } from 'svelte';
  import type { Camera } from './camera';
  import { paintFloor } from './floor';
  import Layer from './Layer.svelte';
  import { layoutOf } from './layout';

  /** Each station's floor fades in over the one before it. Only those two are kept. */
  interface Props {
    camera: Camera;
  }

  const { camera }: Props = $props();

  let cameras = $state.raw<readonly Camera[]>([]);

  $effect.pre(() => {
    const last = untrack(() => cameras.at(-1));
    if (last !== camera) cameras = last ? [last, camera] : [camera];
  });
</script>

{#each cameras as shown, index (shown)}
  <div class={{ arrives: index > 0 }}>
    <Layer box={layoutOf(shown).floor} paint={(pen, palette) => paintFloor(pen, shown, palette)} />
  </div>
{/each}

<style>
  div {
    position: absolute;
  }
  .arrives {
    animation: arrive var(--change) ease-out;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
