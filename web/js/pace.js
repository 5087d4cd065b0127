// Keeps fast typing smooth where drawing the whole panel takes too long for it.

const PAUSE_MS = 50;
const BUDGET_MS = 12; // of a frame, in which layout and paint follow

export class Pace {
  #isTyping = false;
  #isSlow = false;
  #frameRequest = 0;
  #timer = 0;
  #catchUp;

  /** @param {() => void} catchUp */
  constructor(catchUp) {
    this.#catchUp = catchUp;
  }

  /** Whether a key that comes now should get only its output. */
  get isHurried() {
    return this.#isTyping && this.#isSlow;
  }

  /**
   * @param {number} milliseconds that a key took, or Infinity if it went to a worker
   * @param {boolean} isBehind the panel was left for later
   */
  noteKey(milliseconds, isBehind) {
    if (!isBehind) this.#isSlow = milliseconds > BUDGET_MS;
    this.#isTyping = true;
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#timer);
    const pause = () => {
      this.#isTyping = false;
      if (isBehind) this.#catchUp();
    };
    // The pause counts from the frame. A page that is out of sight has no frames.
    this.#timer = setTimeout(pause, 10 * PAUSE_MS);
    this.#frameRequest = requestAnimationFrame(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(pause, PAUSE_MS);
    });
  }
}
