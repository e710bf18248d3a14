<script lang="ts">
  import { formatCount } from '$lib/language/format';

  const { figures }: { figures: readonly (readonly [label: string, value: number])[] } = $props();
</script>

<dl>
  {#each figures as [label, value] (label)}
    <div class="card">
      <dt class="quiet">{label}</dt>
      <dd class="display">{formatCount(value)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--small);
  }
  div {
    display: flex;
    flex: 1 1 max(5rem, 30%);
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: var(--small) var(--tight);
    text-align: center;
  }
</style>
