// Finds the wasm on a host and unpacks it, for the page and for the service worker.

/** The host answered, but has no wasm. */
export class MissingWasm extends Error {}

/**
 * Prefers the compressed copy, since many hosts compress nothing.
 * @param {string[]} folders
 * @param {string} version
 * @param {RequestInit} options
 * @returns {Promise<{folder: string, stream: ReadableStream<Uint8Array<ArrayBuffer>>}>}
 */
export async function openWasm(folders, version, options) {
  let isMissing = true;
  for (const folder of folders) {
    for (const name of ["app.wasm.gz", "app.wasm"]) {
      const response = await fetch(`${folder}${name}?v=${version}`, options);
      const stream = response.ok && response.body && (await unpacked(response.body));
      if (stream) return { folder, stream };
      isMissing &&= response.status < 500;
    }
  }
  throw isMissing ? new MissingWasm() : new Error("the host failed");
}

/**
 * Goes by the first byte, because a host's headers may have had the browser unpack the file already.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>> | undefined>} undefined for what is no wasm, such as an error page
 */
async function unpacked(body) {
  const [GZIP, WASM] = [0x1f, 0x00];
  const [start, whole] = body.tee();
  const reader = start.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  if (value?.[0] === GZIP) return unpacked(whole.pipeThrough(new DecompressionStream("gzip")));
  if (value?.[0] === WASM) return whole;
  whole.cancel().catch(() => {});
  return undefined;
}

/**
 * The host may have been updated since a page was served.
 * @param {ArrayBuffer} bytes
 * @param {string | undefined} hash
 */
export async function checkWasm(bytes, hash) {
  if (!crypto.subtle) return; // as on plain http
  const actual = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
  if (actual !== hash) throw new Error("the wasm is of another version");
}
