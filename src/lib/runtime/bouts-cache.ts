import type { Bout } from '$lib/core/bout';
import { allBouts } from '$lib/storage/lists';
import { finishedList } from '$lib/storage/summary';

/** Lets a view ask for a player's finished matches without waiting for storage. */
export class BoutsCache {
  readonly #onRead: () => void;
  #known = new Map<string, readonly Bout[] | undefined>();

  constructor(onRead: () => void) {
    this.#onRead = onRead;
  }

  /** The first call for a player starts the read, and gives nothing. */
  boutsOf(profileId: string): readonly Bout[] | undefined {
    const known = this.#known;
    if (!known.has(profileId)) {
      known.set(profileId, undefined);
      void allBouts(finishedList({ player: profileId })).then(({ items, problem }) => {
        if (problem) return;
        known.set(profileId, items);
        this.#onRead();
      });
    }
    return known.get(profileId);
  }

  /** A read that is under way lands in the old map, so it cannot bring back what is out of date. */
  clear(): void {
    this.#known = new Map();
  }
}
