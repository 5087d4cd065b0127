import { startEngine } from "./engine.js";

// A worker runs this very script from a blob, so that pasting causes no request.
const source = globalThis.document?.currentScript?.textContent ?? "";
let address = "";

/** The worker's side: the first message is the compiled module, and the rest are jobs. */
export function runAsWorker() {
  /** @type {ReturnType<typeof startEngine>} */
  let engine;
  const die = (/** @type {unknown} */ cause) => postMessage({ died: true, isOutOfMemory: cause instanceof RangeError });
  onmessageerror = die;
  onmessage = async ({ data }) => {
    if (data instanceof WebAssembly.Module) {
      engine = startEngine(data, {}, die);
      return;
    }
    try {
      const { serve, memory } = await engine;
      const reply = serve(data, (progress) => postMessage({ progress }));
      const transfer = typeof reply.body === "string" ? [] : [reply.body.buffer];
      postMessage({ reply, memoryBytes: memory.buffer.byteLength }, { transfer });
    } catch (cause) {
      die(cause);
    }
  };
}

/**
 * Names the message for a job that was rejected.
 * @param {unknown} cause
 */
export const failureOf = (cause) => (cause instanceof RangeError ? "worker.memory" : "worker");

// A wasm memory never shrinks, so a worker that has grown is not kept.
const KEPT_MEMORY_BYTES = 96 << 20;

/** The page's side: one job at a time, on a worker that is started when needed. */
export class Background {
  /** @type {Worker | undefined} */
  #worker;

  /**
   * Rejects if the worker dies. After cancel(), it never settles.
   * @param {WebAssembly.Module} module
   * @param {Message} message
   * @param {OnProgress} [onProgress]
   * @returns {Promise<Reply>}
   */
  serve(module, message, onProgress) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) {
        address ||= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
        this.#worker = new Worker(address);
        this.#worker.postMessage(module);
      }
      const fail = (isOutOfMemory = false) => {
        this.cancel();
        reject(isOutOfMemory ? new RangeError("the worker ran out of memory") : new Error("the worker died"));
      };
      this.#worker.onerror = this.#worker.onmessageerror = () => fail();
      this.#worker.onmessage = ({ data }) => {
        if (data.died) return fail(data.isOutOfMemory);
        if (!data.reply) return onProgress?.(data.progress);
        if (data.memoryBytes > KEPT_MEMORY_BYTES) this.cancel();
        resolve(data.reply);
      };
      this.#worker.postMessage(message);
    });
  }

  cancel() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
