import { find, flags } from "./dom.js";

const STALL_MS = 45000;

/**
 * Gets and compiles the wasm. `bytes` is absent in the single file, which needs no offline copy.
 * @param {boolean} isRetry
 * @returns {Promise<{module: WebAssembly.Module, bytes?: ArrayBuffer}>}
 */
export async function loadWasm(isRetry) {
  const { wasm, wasmSize, wasmHash } = flags();
  if (!wasm) return { module: await compile(await embeddedWasm()) };

  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  try {
    const response = await fetch(wasm, { cache: isRetry ? "reload" : "default", signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALL_MS);
        received += chunk.length;
        find("#loading progress").setAttribute("value", String(received / Number(wasmSize)));
        stream.enqueue(chunk);
      },
    });
    const [toCompile, toKeep] = response.body.pipeThrough(counter).tee();
    const [module, bytes] = await Promise.all([compile(toCompile), new Response(toKeep).arrayBuffer()]);
    // The host may have been updated since this page was served.
    if (bytes.byteLength !== Number(wasmSize) || (crypto.subtle && (await sha256(bytes)) !== wasmHash)) {
      throw new Error("the wasm is not this page's");
    }
    return { module, bytes };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Sets the MIME type itself, since many hosts get it wrong.
 * @param {ReadableStream} stream
 */
function compile(stream) {
  return WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {ArrayBuffer} bytes */
async function sha256(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

async function embeddedWasm() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve, { once: true }));
  }
  const binary = atob(find("#wasm").textContent ?? "");
  const gzipped = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) gzipped[i] = binary.charCodeAt(i);
  return new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
}
