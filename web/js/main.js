import { Address } from "./address.js";
import { makeRun } from "./api.js";
import { listenToControls } from "./controls.js";
import { flags, setFlag } from "./dom.js";
import { loadWasm } from "./download.js";
import { startEngine } from "./engine.js";
import { guardSingleFileLink, keepOffline } from "./offline.js";
import { Page } from "./page.js";
import { listenToPreferences } from "./preferences.js";
import { standInDocument } from "./stage.js";
import { listenToUndo } from "./undo.js";
import { MissingWasm } from "./wasm-file.js";
import { WidgetStart } from "./widget-start.js";
import { startWidget } from "./widget.js";
import { runAsWorker } from "./worker.js";

if (globalThis.document) runAsPage();
else runAsWorker();

function runAsPage() {
  flags().scripts = "";
  const page = new Page();
  /** @type {Promise<Engine>} */
  let engine;
  const widgetStart = page.isWidget ? new WidgetStart() : undefined;
  start(false);
  window.pratishat = {
    run: makeRun(() => {
      widgetStart?.touch();
      return engine;
    }),
  };
  page.onCrash = fail;
  page.fields.input.adopt();
  listenToControls(page.send);
  listenToUndo(page.send);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("#retry")) start(true);
  });

  if (widgetStart) {
    startWidget(page, widgetStart);
  } else {
    const address = new Address(page);
    listenToPreferences(page.send, address);
    page.onFrame = ({ request }) => address.update(request.lang);
    address.openLink();
    guardSingleFileLink();
  }

  /** @param {boolean} isRetry */
  function start(isRetry) {
    flags().state = "loading";
    engine = (async () => {
      const { module, bytes } = await (widgetStart?.load(isRetry) ?? loadWasm(isRetry));
      const shell = { lang: document.documentElement.lang, isWidget: page.isWidget };
      const { serve } = await startEngine(module, { shell, document: standInDocument() }, fail);
      page.handOver({ serve, module });
      if (bytes && !page.isWidget) keepOffline(bytes, () => page.hasText).catch(() => {});
      return { serve, module };
    })();
    engine.catch(fail);
  }

  /** @param {unknown} [cause] */
  function fail(cause) {
    setFlag("missing", cause instanceof MissingWasm ? "" : undefined);
    flags().state = "failed";
    page.takeBack();
    engine = Promise.reject(new Error("not running"));
    engine.catch(() => {});
  }
}
