<!-- Who threw what, for a ring that is too crowded for names. -->
<script lang="ts">
  import Hand from '$lib/games/rpssl/screens/Hand.svelte';
  import { t } from '$lib/language';
  import type { GestureGroup } from './gesture-groups';

  const { groups }: { groups: readonly GestureGroup[] } = $props();
</script>

<ul aria-hidden="true">
  {#each groups as { gesture, names, points } (gesture)}
    <li class="row">
      <Hand {gesture} size="28px" />
      <span class="grow">{names}</span>
      <strong class="highlight">{t('common.gain', { points })}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--tight);
    font-size: 0.875rem;
    line-height: max(1.2, var(--least-leading));
  }
</style>
