import { untrack } from 'svelte';
import { onChange } from './changes';
import { storageReady } from './ready';

/**
 * Keeps a component's reading of storage fresh. `load` runs again when storage changes, and when
 * anything that it read before its first `await` does. The value is undefined until the first load.
 */
export function watch<T>(load: () => Promise<T>): { readonly value: T | undefined } {
  let value = $state.raw<T>();
  let changes = $state(0);

  $effect(() => onChange(() => changes++));
  $effect(() => {
    void changes;
    let isLatest = true;
    void Promise.all([load(), untrack(storageReady)]).then(([loaded]) => {
      if (isLatest) value = loaded;
    });
    return () => (isLatest = false);
  });

  return {
    get value() {
      return value;
    },
  };
}
