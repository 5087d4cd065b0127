// Keeps fast typing smooth where drawing the whole panel takes too long for it.

const PAUSE_MS = 50;
const BUDGET_MS = 12; // of a frame, in which layout and paint follow

export class Pace {
  #isTyping = false;
  /** in a row; one alone may be a cold start or a collection */
  #slowKeys = 0;
  #frameRequest = 0;
  #timer = 0;
  #catchUp;

  /** @param {() => void} catchUp */
  constructor(catchUp) {
    this.#catchUp = catchUp;
  }

  /** Whether a key that comes now should get only its output. */
  get isHurried() {
    return this.#isTyping && this.#slowKeys >= 2;
  }

  /**
   * @param {number} milliseconds that a key took, or Infinity if it went to a worker
   * @param {boolean} isBehind the panel was left for later
   */
  noteKey(milliseconds, isBehind) {
    if (!isBehind) this.#slowKeys = milliseconds > BUDGET_MS ? this.#slowKeys + 1 : 0;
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
