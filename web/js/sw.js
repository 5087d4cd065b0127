// Keeps one version of the site in one cache, and touches no other cache.

import { checkWasm, openWasm } from "./wasm-file.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const prefix = `pratishat:${registration.scope}:`;
const cacheName = prefix + BUILD.version;
const WASM = "app.wasm";

/** Stores what the cache lacks: all of the program or none of it, and then whichever extras the host has. */
async function complete() {
  const [wasm, pages] = await Promise.all([missingOf([WASM]), missingOf(BUILD.pages)]);
  const files = await Promise.all([wasm.length ? downloadWasm() : [], pages.length ? downloadPages() : []]);
  const cache = await caches.open(cacheName);
  await Promise.all(files.flat().map(({ name, body, type }) => cache.put(name, new Response(body, { headers: { "Content-Type": type } }))));
  await Promise.allSettled((await missingOf(BUILD.extras)).map(async (name) => cache.put(name, await download(name))));
}

/** @param {string[]} names */
async function missingOf(names) {
  const cached = await Promise.all(names.map((name) => caches.match(name, { cacheName })));
  return names.filter((_, i) => !cached[i]);
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(`${name}?v=${BUILD.version}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} is missing`);
  return response;
}

/** Each page holds every language and shows the one that its data-page names, so one download serves for all. */
async function downloadPages() {
  const [first] = BUILD.pages;
  const page = await (await download(first)).text();
  // Some hosts add to a page, so it is known by its version and its end.
  if (!page.includes(BUILD.version) || !page.includes("</html>")) throw new Error(`${first} is not of version ${BUILD.version}`);
  return BUILD.pages.map((name) => ({ name, body: page.replace(`data-page="${first}"`, `data-page="${name}"`), type: "text/html; charset=utf-8" }));
}

async function downloadWasm() {
  const { stream } = await openWasm([registration.scope], BUILD.version, { cache: "no-cache" });
  const body = await new Response(stream).arrayBuffer();
  await checkWasm(body, BUILD.wasmHash);
  return [{ name: WASM, body, type: "application/wasm" }];
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
}

// An open page has all of its own version in memory, so a new one need not wait for it to close.
// Pages of earlier releases write to the old worker as this one is installed, and Chromium puts off
// a takeover that meets such a message until that worker is next idle. So it waits a moment.
const TAKE_OVER_AFTER_MS = 300;
worker.addEventListener("install", (event) => event.waitUntil(complete().then(() => setTimeout(() => worker.skipWaiting(), TAKE_OVER_AFTER_MS))));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())));

// A page sends "activate", or its version. Those of earlier releases send "complete" in its place, for a bare yes or no.
worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (!port) return void worker.skipWaiting();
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
