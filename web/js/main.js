import { makeRun } from "./api.js";
import { flags } from "./dom.js";
import { loadWasm } from "./download.js";
import { startEngine } from "./engine.js";
import { keepOffline } from "./offline.js";
import { listenToPreferences } from "./preferences.js";
import { Shell } from "./shell.js";
import { startWidget } from "./widget.js";
import { runAsWorker } from "./worker.js";

if (globalThis.document) runAsPage();
else runAsWorker();

function runAsPage() {
  flags().scripts = "";
  const shell = new Shell();
  start(false);
  window.pratishat = { run: makeRun(() => shell.engine) };
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("#retry")) start(true);
  });

  if (shell.isWidget) {
    startWidget(shell);
  } else {
    listenToPreferences(shell);
    listenToShareLinks(shell);
  }

  /** @param {boolean} isRetry */
  function start(isRetry) {
    flags().state = "loading";
    shell.engine = (async () => {
      const { module, bytes } = await loadWasm(isRetry);
      const { serve } = await startEngine(module, shell.goGlobals(), fail);
      if (bytes && !shell.isWidget) keepOffline(bytes).catch(() => {});
      return { serve, module };
    })();
    shell.engine.catch(fail);
  }

  function fail() {
    flags().state = "failed";
    shell.disconnect();
    shell.engine = Promise.reject(new Error("not running"));
    shell.engine.catch(() => {});
  }
}

/** @param {Shell} shell */
function listenToShareLinks(shell) {
  const isShareLink = () => /[#&]v=/.test(location.hash);
  let isOpen = false;
  const open = () => {
    isOpen = isShareLink();
    if (isOpen) shell.page.act("link", location.hash.slice(1), '""');
  };
  // Only once Go has it, so that a failed start does not lose the link.
  shell.onRendered = () => {
    if (isOpen) history.replaceState(null, "", location.href.split("#")[0]);
    isOpen = false;
  };
  addEventListener("hashchange", open);
  open();
}
