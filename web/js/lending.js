// Widgets pass the wasm to each other on a channel of their own origin, which the host page cannot write to.

import { flags } from "./dom.js";
import { compile } from "./download.js";

const PATIENCE_MS = 10000;

const openChannel = () => new BroadcastChannel(`pratishat:${flags().wasmHash}`);

/** @param {Blob} wasm */
export function lend(wasm) {
  const channel = openChannel();
  channel.onmessage = ({ data }) => data === "wanted" && channel.postMessage(wasm);
}

/**
 * Rejects if no other widget answers.
 * @returns {Promise<{module: WebAssembly.Module, blob: Blob}>}
 */
export async function borrow() {
  const channel = openChannel();
  try {
    /** @type {Blob} */
    const lent = await new Promise((resolve, reject) => {
      channel.onmessage = ({ data }) => data instanceof Blob && resolve(data);
      setTimeout(reject, PATIENCE_MS);
      channel.postMessage("wanted");
    });
    const blob = new Blob([await lent.arrayBuffer()]); // its own, which outlives the lender
    return { module: await compile(blob.stream()), blob };
  } finally {
    channel.close();
  }
}
