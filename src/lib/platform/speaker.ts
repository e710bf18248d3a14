let context: AudioContext | undefined;

/** Milliseconds. Opening the speaker is slow, so the first tap is answered before it. */
const OPEN_AFTER = 200;

/** Audio starts only with a gesture, and a call or an alarm can stop it again. */
export function wakeAudio(): void {
  if (!('AudioContext' in window)) return;
  if (!context) setTimeout(() => (context ??= new AudioContext()), OPEN_AFTER);
  else if (context.state !== 'running') context.resume().catch(() => undefined);
}

/**
 * Call when the app leaves or returns. After the background, an iOS context can say that it is
 * running and be silent, so the next gesture makes a new one.
 */
export function dropAudio(): void {
  context?.close().catch(() => undefined);
  context = undefined;
}

/** The speaker, if it is open. */
export function runningAudio(): AudioContext | undefined {
  return context?.state === 'running' ? context : undefined;
}
