<script lang="ts">
  import type { Snippet } from 'svelte';
  import { addressOf } from '$lib/platform/address';

  /** The link to a mode, on home. */
  interface Props {
    route: string;
    title: string;
    line: string;
    /** The icon. It is gold, unless it sets its own colour. */
    children: Snippet;
  }

  const { route, title, line, children }: Props = $props();
</script>

<a
  class="press"
  href={addressOf(route)}
  aria-labelledby="{route}-title"
  aria-describedby="{route}-line"
>
  {@render children()}
  <strong id="{route}-title" class="display">{title}</strong>
  <span id="{route}-line" class="quiet">{line}</span>
</a>

<style>
  a {
    display: grid;
    flex: 1 1 8rem;
    align-content: space-between;
    min-width: 0;
    padding: 12px 14px;
    border: 1px solid transparent;
    border-radius: 20px;
    background: var(--card);
    color: var(--gold);
  }
  a :global(svg) {
    font-size: 22px;
  }
  strong {
    margin-top: 6px;
    color: var(--text);
    font-size: 1.5rem;
    line-height: 1.15;
  }
  /* One line at most, so that nothing moves when stored news takes its place. */
  span {
    overflow: hidden;
    font-size: 0.875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
