import { contentOf, hold, stringOf } from "./held.js";
import { outline } from "./outline.js";
import { Background, failureOf } from "./worker.js";

/** Does the session's jobs, each on a worker of its own so that none waits for another. */
export class Jobs {
  /** @type {Map<number, Background>} */
  #running = new Map();
  /** @type {Background | undefined} */
  #spare;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {Engine} engine
   * @param {Effect} effect
   */
  async run({ serve, module }, { id = 0, job, text, expected, isSlow }) {
    const background = this.#spare ?? new Background();
    this.#spare = undefined;
    this.#running.set(id, background);
    const header = { job, expected: expected ? stringOf(expected) : "" };
    const body = await contentOf(text ?? { head: "", size: 0 }).catch(() => undefined);
    // Laying out the preview is enough for one turn of this thread; copying the text gets its own.
    await new Promise((resolve) => setTimeout(resolve));
    if (!this.#running.has(id)) return;

    let reply;
    let failure = "file";
    if (body !== undefined) {
      const message = { header, body, wantsBytes: true };
      // A quick job comes here because it gives bytes.
      const isSmall = !isSlow && body.length + header.expected.length <= outline().screenUnits;
      const onProgress = (/** @type {number} */ progress) => this.#send({ action: "progress", job: id, progress });
      reply = isSmall ? serve(message) : await background.serve(module, message, onProgress).catch((cause) => void (failure = failureOf(cause)));
    }
    if (!this.#running.delete(id)) return;
    this.#keep(background);
    if (!reply) return this.#send({ action: "failed", job: id, arg: failure });
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (reply.body);
    this.#send({ action: "done", job: id, text: { head: "", size: 0, id: hold({ bytes }) } }, reply.json);
  }

  /** @param {Background} background */
  #keep(background) {
    this.#spare?.cancel();
    this.#spare = background;
  }

  /** @param {number} id */
  cancel(id) {
    this.#running.get(id)?.cancel();
    this.#running.delete(id);
  }

  cancelAll() {
    for (const id of this.#running.keys()) this.cancel(id);
  }
}
