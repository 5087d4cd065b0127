import installGo from "go:runtime";
import { decoder, ExactDecoder, isWellFormed } from "./text.js";

const encoder = new TextEncoder();

/**
 * Starts the Go program.
 * @param {WebAssembly.Module} module
 * @param {object} extraGlobals
 * @param {(cause?: unknown) => void} onExit
 * @returns {Promise<{serve: Serve, memory: WebAssembly.Memory}>}
 */
export async function startEngine(module, extraGlobals, onExit) {
  /** @type {(size: number) => number} */
  let reserve;
  /** @type {(header: string, size: number, onProgress?: OnProgress) => [string, number, number]} */
  let serve;

  // Go sees this object as its window, so go-app cannot reach the real storage,
  // address or history, or take over the page's clicks.
  /** @type {Record<string, any>} */
  const global = {
    Object, Array, Uint8Array, Date, crypto, performance, TextEncoder, TextDecoder,
    engineReady: (/** @type {any[]} */ ...functions) => ([reserve, serve] = functions),
    ...extraGlobals,
  };
  let isOutOfMemory = false;
  installGo(global, ExactDecoder, {
    writeSync(/** @type {number} */ file, /** @type {Uint8Array} */ bytes) {
      isOutOfMemory ||= decoder.decode(bytes).includes("out of memory"); // Go's last words
      return global.fs.writeSync(file, bytes);
    },
  });
  const go = new global.Go();
  go.exit = () => {
    if (isOutOfMemory) throw new RangeError("out of memory"); // as JavaScript's own allocations do
  };
  const instance = await WebAssembly.instantiate(module, go.importObject);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  go.run(instance).then(onExit, onExit);

  /** @param {number} size */
  function inbox(size) {
    const address = reserve(size); // may replace memory.buffer
    return new Uint8Array(memory.buffer, address, size);
  }

  /**
   * @param {string | Uint8Array} body
   * @returns {number} its size in bytes
   */
  function write(body) {
    if (typeof body !== "string") {
      inbox(body.length).set(body);
      return body.length;
    }
    // Room for the worst case is cheap only while the text is small.
    return body.length < 4 << 20 ? encoder.encodeInto(body, inbox(body.length * 3)).written : write(encoder.encode(body));
  }

  return {
    memory,
    serve({ header, body, wantsBytes }, onProgress) {
      if (typeof body === "string" && !isWellFormed(body)) [header, body] = [{ ...header, text: body }, ""];
      const [json, address, size] = serve(JSON.stringify(header), write(body), onProgress);
      const bytes = new Uint8Array(memory.buffer, address, size);
      return { json, body: wantsBytes ? bytes.slice() : decoder.decode(bytes) };
    },
  };
}
