// Keeps one version of the site in one cache, and touches no other cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const prefix = `pratishat:${scope}:`;
const cacheName = prefix + BUILD.version;

/** Stores the files that the cache lacks: all of them, or none. */
async function complete() {
  const missing = [];
  for (const name of Object.keys(BUILD.files)) {
    if (!(await caches.match(name, { cacheName }))) missing.push(name);
  }
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(missing.map((name, i) => cache.put(name, responses[i])));
}

/**
 * Fails unless the file is whole and of this version.
 * @param {string} name
 */
async function download(name) {
  const hash = BUILD.files[name];
  const response = await fetch(`${name}?v=${BUILD.version}`, { cache: "no-cache", integrity: hash && `sha256-${hash}` });
  const body = await response.blob();
  // Some hosts add to a page, so a page is known by its version and its end.
  const page = hash ? "" : await body.text();
  if (!response.ok || (!hash && !(page.includes(BUILD.version) && page.includes("</html>")))) {
    throw new Error(`${name} is not of version ${BUILD.version}`);
  }
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

worker.addEventListener("install", (event) => event.waitUntil(complete()));

worker.addEventListener("activate", (event) => {
  event.waitUntil((async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
    }
    await worker.clients.claim();
  })());
});

worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  // Another program of this origin may have cleared the cache.
  if (event.data === "complete") {
    event.waitUntil(complete().then(() => true, () => false).then((isComplete) => event.ports[0].postMessage(isComplete)));
  }
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope)) return;
  const path = (url.origin + url.pathname).slice(scope.length) || "index.html";
  // Some hosts drop the .html from addresses.
  const name = [path, `${path}.html`].find((candidate) => Object.hasOwn(BUILD.files, candidate));
  if (!name || (name === "app.wasm" && url.searchParams.get("v") !== BUILD.version)) return;
  event.respondWith(caches.match(name, { cacheName }).then((cached) => cached ?? fetch(event.request)));
});
