import { pushState } from '$app/navigation';

export interface BackCatcher {
  /** Says whether the screen has a Back of its own. Resolves once the history agrees. */
  set(isCaught: boolean): Promise<void>;
  stop(): void;
}

/** SvelteKit's `page.state` is empty after a reload, though the entry still has it. */
const isOnExtraEntry = (): boolean => Boolean(history.state?.['sveltekit:states']?.catchesBack);

/** Turns the phone's Back into a screen's own, by keeping one extra entry in the history. */
export function catchBack(onBack: () => void): BackCatcher {
  let caughtAt: string | undefined;
  let hasJustCaught = false;
  let arrive: (() => void) | undefined;

  const go = (steps: number): Promise<void> =>
    new Promise((resolve) => {
      arrive = resolve;
      history.go(steps);
    });

  function onPop(): void {
    if (arrive) {
      arrive();
      arrive = undefined;
    } else if (isOnExtraEntry()) {
      if (!caughtAt) void go(-1);
    } else if (caughtAt === location.href) {
      hasJustCaught = true;
      onBack();
    }
  }

  addEventListener('popstate', onPop);
  return {
    async set(isCaught) {
      const canReturn = hasJustCaught;
      hasJustCaught = false;
      caughtAt = isCaught ? location.href : undefined;
      if (isCaught === isOnExtraEntry()) return;
      // Chromium's Back skips entries that were added without a tap, so the old one is used again.
      // eslint-disable-next-line svelte/no-navigation-without-resolve -- the same address, fragment and all
      if (isCaught && !canReturn) pushState(location.href, { catchesBack: true });
      else await go(isCaught ? 1 : -1);
    },
    stop: () => removeEventListener('popstate', onPop),
  };
}
