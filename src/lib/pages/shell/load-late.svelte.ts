import { onMount } from 'svelte';
import { accept, refuse, type Result } from '$lib/core/result';

/**
 * Fetches code for a component once it is on screen. The value is undefined until then. If the fetch
 * fails, reading the value throws, so the shell shows its error screen.
 */
export function loadLate<T>(load: () => Promise<T>): { readonly value: T | undefined } {
  let loaded = $state.raw<Result<T, unknown>>();
  onMount(async () => {
    loaded = await load().then(accept, refuse);
  });
  return {
    get value() {
      if (loaded && !loaded.ok) throw loaded.problem;
      return loaded?.value;
    },
  };
}
