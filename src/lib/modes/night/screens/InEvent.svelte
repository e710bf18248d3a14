<!-- A screen of an ordinary match, with the event's name in its bar. -->
<script lang="ts">
  import type { Scene, ScreenProps } from '$lib/runtime/screen-table';
  import { setOccasion, type Occasion } from '$lib/ui/match/occasion';

  const { view, send }: ScreenProps<{ scene: Scene; occasion: Occasion }, never> = $props();

  setOccasion(() => view.occasion);
</script>

<view.scene.screen view={view.scene.view} {send} />
