interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offer = $state.raw<InstallPrompt>();
let isInstalled = $state(false);
let isIos = $state(false);

export function watchInstall(): void {
  isInstalled =
    matchMedia('(display-mode: standalone)').matches ||
    ('standalone' in navigator && navigator.standalone === true);
  // An iPad calls itself a Mac.
  isIos =
    /iPhone|iPad|iPod/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => (isInstalled = true));
}

/** How this browser installs the app, if it still can. iOS has no prompt, only its share sheet. */
export function installRoute(): 'prompt' | 'shareSheet' | undefined {
  if (isInstalled) return undefined;
  return offer ? 'prompt' : isIos ? 'shareSheet' : undefined;
}

export async function install(): Promise<void> {
  const once = offer;
  offer = undefined;
  await once?.prompt();
}
