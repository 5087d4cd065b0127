// Keeps one version of the site in one cache, and touches no other cache.

import { checkWasm, openWasm } from "./wasm-file.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const prefix = `pratishat:${registration.scope}:`;
const cacheName = prefix + BUILD.version;
const WASM = "app.wasm";

/** Stores what the cache lacks: all of the program or none of it, and then whichever extras the host has. */
async function complete() {
  const missing = await missingOf([WASM, ...BUILD.pages]);
  const responses = await Promise.all(missing.map((name) => (name === WASM ? downloadWasm() : downloadPage(name))));
  const cache = await caches.open(cacheName);
  await Promise.all(missing.map((name, i) => cache.put(name, responses[i])));
  await Promise.allSettled((await missingOf(BUILD.extras)).map(async (name) => cache.put(name, await download(name))));
}

/** @param {string[]} names */
async function missingOf(names) {
  const cached = await Promise.all(names.map((name) => caches.match(name, { cacheName })));
  return names.filter((_, i) => !cached[i]);
}

/**
 * The copy has no trace of a redirect, with which a browser would refuse it as a page.
 * @param {string} name
 */
async function download(name) {
  const response = await fetch(`${name}?v=${BUILD.version}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} is missing`);
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/**
 * Some hosts add to a page, so a page is known by its version and its end.
 * @param {string} name
 */
async function downloadPage(name) {
  const response = await download(name);
  const page = await response.clone().text();
  if (!page.includes(BUILD.version) || !page.includes("</html>")) throw new Error(`${name} is not of version ${BUILD.version}`);
  return response;
}

async function downloadWasm() {
  const { stream } = await openWasm([registration.scope], BUILD.version, { cache: "no-cache" });
  const bytes = await new Response(stream).arrayBuffer();
  await checkWasm(bytes, BUILD.wasmHash);
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
}

// An open page has all of its own version in memory, so a new one need not wait for it to close.
worker.addEventListener("install", (event) => event.waitUntil(complete().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())));

// A page sends its version. Pages of earlier releases send "complete", and take a bare yes or no.
worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (!port) return;
  event.waitUntil((async () => {
    const isComplete = await complete().then(() => true, () => false); // another program of this origin may have cleared the cache
    // A page of an earlier version may have made its cache again.
    if (event.data.version === BUILD.version && !registration.installing && !registration.waiting) await dropOtherVersions();
    port.postMessage(event.data === "complete" ? isComplete : { isComplete, version: BUILD.version });
  })());
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(registration.scope)) return;
  const path = (url.origin + url.pathname).slice(registration.scope.length) || "index.html";
  // Some hosts drop the .html from addresses. A page takes the wasm unpacked under either name.
  const name = [WASM, ...BUILD.pages, ...BUILD.extras].find((file) => [path, `${path}.html`, path.replace(/\.gz$/, "")].includes(file));
  if (!name || (name === WASM && url.searchParams.get("v") !== BUILD.version)) return;
  event.respondWith(caches.match(name, { cacheName }).then((cached) => cached ?? fetch(event.request)));
});
