import { reducesMotion } from '$lib/platform/appearance';
import { cue } from '$lib/platform/cues';

/** Plays the fanfare, and fills a canvas with confetti until the function it returns is called. */
export function celebrate(canvas: HTMLCanvasElement): () => void {
  let stop: (() => void) | undefined;
  let isOver = reducesMotion();
  const hush = cue('fanfare');

  const throwConfetti = async (): Promise<void> => {
    const { default: confetti } = await import('canvas-confetti');
    if (isOver) return;
    const theme = getComputedStyle(canvas);
    const colors = ['--orange', '--gold', '--paper', '--Spock', '--lizard'].map((name) =>
      theme.getPropertyValue(name),
    );
    const fire = confetti.create(canvas, { resize: true });
    for (const x of [0, 1])
      void fire({
        colors,
        particleCount: 55,
        angle: 65 + 50 * x,
        spread: 55,
        startVelocity: 48,
        ticks: 150,
        origin: { x, y: 0.6 },
      });
    stop = fire.reset;
  };
  // The confetti is decoration, so a failure to load it is ignored.
  if (!isOver) throwConfetti().catch(() => undefined);

  return () => {
    isOver = true;
    stop?.();
    hush();
  };
}
