<script lang="ts">
  import { formatCount } from '$lib/language/format';

  const { figures }: { figures: readonly (readonly [label: string, value: number])[] } = $props();
</script>

<dl>
  {#each figures as [label, value] (label)}
    <div>
      <dt class="quiet">{label}</dt>
      <dd class="display">{formatCount(value)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--small) calc(2 * var(--gap));
  }
  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  .display {
    font-size: 1.5rem;
  }
</style>
