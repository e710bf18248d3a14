/** Milliseconds of work that leave a frame enough room for taps, sound and saving. */
const EASY = 10;
/** How far slow frames must outnumber easy ones. A hiccup is not enough. */
const TOO_MANY = 5;

/** Notices a device that cannot draw the arena in full at 60 frames a second. */
export class SlowFrames {
  #slowFrames = 0;

  /** Once it is, it stays so: the lighter frames that follow prove nothing. */
  get isTooMuch(): boolean {
    return this.#slowFrames >= TOO_MANY;
  }

  note(milliseconds: number): void {
    if (this.isTooMuch) return;
    this.#slowFrames = Math.max(0, this.#slowFrames + (milliseconds > EASY ? 1 : -1));
  }
}
