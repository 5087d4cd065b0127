import { flags, setFlag } from "./dom.js";
import { inSite } from "./site.js";

/**
 * Keeps a copy for offline use, and offers updates. Without a service worker
 * or storage it rejects, and the page simply never says that it is ready.
 * @param {ArrayBuffer} wasm
 * @param {() => boolean} hasText
 */
export async function keepOffline(wasm, hasText) {
  const workers = navigator.serviceWorker;
  if (!workers) throw new Error("no service workers here");
  const { version } = flags();
  const scope = inSite(".");
  // After a forced reload the page may be the newer of the two.
  let mayBeOutdated = Boolean(workers.controller);

  // Handing the wasm over spares the service worker a second download.
  const cache = await caches.open(`pratishat:${scope}:${version}`);
  if (!(await cache.match(inSite("app.wasm")))) {
    await cache.put(inSite("app.wasm"), new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  }

  /** @param {ServiceWorker | null} worker */
  function ask(worker) {
    if (worker?.state !== "activated") return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      document.documentElement.toggleAttribute("data-offline", data.isComplete);
      if (mayBeOutdated && data.isComplete && data.version !== version) flags().update ??= "offered";
    };
    worker.postMessage({ version }, [port2]);
  }

  async function checkForUpdate() {
    const known = await workers.getRegistration(scope);
    const isOurs = known?.scope === scope && known.active;
    const registration = isOurs ? known : await workers.register(inSite("sw.js"));
    const watch = () => {
      for (const worker of [registration.installing, registration.waiting, registration.active]) {
        if (!worker) continue;
        worker.onstatechange = () => {
          mayBeOutdated ||= worker.state === "activated";
          ask(worker);
        };
      }
    };
    registration.onupdatefound = watch;
    watch();
    if (registration.waiting) registration.waiting.postMessage("activate"); // it was stopped before it could take over
    else ask(registration.active);
    if (isOurs) await registration.update();
  }

  document.addEventListener("visibilitychange", () => document.visibilityState === "visible" && checkForUpdate().catch(() => {}));
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("#update"))) return;
    // Text cannot be carried over a reload, because it is never stored.
    if (hasText()) flags().update = "postponed";
    else location.reload();
  });
  await checkForUpdate();
}

/** The single file is too large for the offline copy, so its link says when it cannot be had. */
export function guardSingleFileLink() {
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("#single-file");
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    const isReachable = await fetch(link.href, { method: "HEAD", cache: "no-store" }).then(() => true, () => false);
    setFlag("unreachable", isReachable ? undefined : "");
    if (isReachable) Object.assign(document.createElement("a"), { href: link.href, download: link.download }).click();
  });
}
