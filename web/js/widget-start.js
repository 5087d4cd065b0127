import { setFlag } from "./dom.js";
import { loadWasm } from "./download.js";
import { borrow, lend } from "./lending.js";

/** Decides when a widget gets the wasm, and from where. */
export class WidgetStart {
  #isTouched = false;
  /** @type {() => void} */
  #release = () => {};
  #released = new Promise((resolve) => (this.#release = () => resolve(undefined)));
  /** @type {(mayBorrow: boolean) => void} */
  takeTurn = () => {};

  /** @type {((message: object) => void) | undefined} reaches a <url-encoder> that gives turns */
  tell;

  constructor() {
    for (const type of ["click", "focusin", "keydown", "drop"]) addEventListener(type, () => this.touch(), true);
  }

  touch() {
    this.#isTouched = true;
    this.defer(false);
  }

  /** @param {boolean} isDeferred */
  defer(isDeferred) {
    const waits = isDeferred && !this.#isTouched;
    setFlag("deferred", waits ? "" : undefined);
    if (waits) return;
    this.#isTouched = true; // there is no way back
    this.#release();
  }

  /**
   * @param {boolean} isRetry
   * @returns {Promise<Wasm>}
   */
  async load(isRetry) {
    await this.#released;
    const { tell } = this;
    if (!tell) return loadWasm(isRetry);
    const mayBorrow = await new Promise((resolve) => {
      this.takeTurn = resolve;
      tell({ wantsTurn: true });
    });
    let canLend = false;
    try {
      const { module, blob } = (mayBorrow && (await borrow().catch(() => {}))) || (await download(isRetry));
      canLend = offer(blob);
      return { module };
    } finally {
      tell({ endsTurn: true, canLend });
    }
  }
}

/** @param {boolean} isRetry */
async function download(isRetry) {
  const { module, bytes } = await loadWasm(isRetry);
  return { module, blob: new Blob([bytes ?? ""]) };
}

/**
 * A browser that blocks a frame's storage may refuse it the channel too.
 * @param {Blob} wasm
 */
function offer(wasm) {
  try {
    lend(wasm);
    return true;
  } catch {
    return false;
  }
}
