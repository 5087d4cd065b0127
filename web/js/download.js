import { find, flags } from "./dom.js";
import { possibleFolders, settleIn } from "./site.js";
import { checkWasm, MissingWasm, openWasm } from "./wasm-file.js";

const STALL_MS = 45000;

/**
 * Gets and compiles the wasm.
 * @param {boolean} isRetry
 * @returns {Promise<Wasm>}
 */
export async function loadWasm(isRetry) {
  const { wasm, wasmSize, wasmHash, version = "" } = flags();
  if (!wasm) return { module: await compile(await embeddedWasm()) };
  if (location.protocol === "file:") throw new MissingWasm();

  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  try {
    const { folder, stream } = await openWasm(possibleFolders(), version, { cache: isRetry ? "reload" : "default", signal: stall.signal });
    settleIn(folder);
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, out) {
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALL_MS);
        received += chunk.length;
        find("#loading progress").setAttribute("value", String(received / Number(wasmSize)));
        out.enqueue(chunk);
      },
    });
    const [toCompile, toKeep] = stream.pipeThrough(counter).tee();
    const [module, bytes] = await Promise.all([compile(toCompile), new Response(toKeep).arrayBuffer()]);
    if (bytes.byteLength !== Number(wasmSize)) throw new Error("the wasm is not this page's");
    await checkWasm(bytes, wasmHash);
    return { module, bytes };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Sets the MIME type itself, since many hosts get it wrong.
 * @param {ReadableStream} stream
 */
export function compile(stream) {
  return WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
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
