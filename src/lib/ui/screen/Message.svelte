<script lang="ts" generics="Key extends MessageKey">
  import { partsOf, type MessageKey, type Part, type ValuesFor } from '$lib/language';
  import Name from '../players/Name.svelte';

  /** A message with its markup. `large` is for headings, where a long name is set smaller. */
  type Props = { id: Key; large?: boolean } & (ValuesFor<Key> extends [infer Values]
    ? { values: Values & object }
    : { values?: undefined });

  const { id, values, large }: Props = $props();
</script>

{#snippet draw(parts: Part[])}
  {#each parts as part, index (index)}
    {#if typeof part === 'string'}{part}{:else if !('tag' in part)}
      <Name player={part} {large} />
    {:else if part.tag === 'b'}
      <strong>{@render draw(part.parts)}</strong>
    {:else}
      <span class={part.tag === 'em' ? 'highlight' : 'mark'}>{@render draw(part.parts)}</span>
    {/if}
  {/each}
{/snippet}

{@render draw(partsOf(id, values))}
