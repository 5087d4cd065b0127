import { copy, save } from "./clipboard.js";
import { listenToControls } from "./controls.js";
import { find, flags, replaceKeepingFocus } from "./dom.js";
import { Early } from "./early.js";
import { Field } from "./field.js";
import { SCREEN_UNITS, textOf } from "./text.js";
import { Background } from "./worker.js";

const ANNOUNCE_AFTER_MS = 900;

/** The static page, as Go sees it: app/ui/browser_js.go calls these methods. */
export class Shell {
  isWidget = "widget" in flags();
  copy = copy;
  download = save;

  /** Go draws in here, out of sight, until its parts move into their slots. */
  #stage = document.createElement("div");
  #box = /** @type {HTMLTextAreaElement} */ (find("#input"));
  #background = new Background();
  #announceTimer = 0;
  #job = 0;
  /** @type {Promise<Engine>} */
  engine = new Promise(() => {});

  /** @type {() => void} */
  onReaderInput = () => {};
  /** @type {(state: Rendered) => void} */
  onRendered = () => {};

  constructor() {
    this.field = new Field(this.#box, (isReplacement) => {
      this.onReaderInput();
      this.page.typed(this.field.forGo(), isReplacement);
    }, () => this.page.refuse("too-large"));
    this.early = new Early(this.field);
    /** @type {GoPage} */
    this.page = this.early;
    this.early.draw();
    listenToControls(() => this.page);
    this.#box.addEventListener("scroll", () => this.#alignMarks());
  }

  /** What go-app gets in place of the real document. */
  goGlobals() {
    this.#stage.replaceChildren(document.createElement("div"));
    return {
      shell: this,
      document: {
        body: this.#stage,
        createElement: document.createElement.bind(document),
        createTextNode: document.createTextNode.bind(document),
      },
    };
  }

  /** @param {GoPage} go */
  connect(go) {
    this.page = go;
    this.early.handOver(go);
  }

  disconnect() {
    this.cancel();
    this.page = this.early;
  }

  /** @param {() => void} draw */
  soon(draw) {
    queueMicrotask(draw);
  }

  lang() {
    return document.documentElement.lang;
  }

  /** @param {Rendered} state */
  rendered(state) {
    for (const part of this.#stage.querySelectorAll("[data-live]")) {
      replaceKeepingFocus(find(`[data-slot="${part.getAttribute("data-live")}"]`), [part]);
    }
    for (const [id, value] of Object.entries(state.values)) {
      const control = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
      const isBeingTyped = control === document.activeElement && control instanceof HTMLTextAreaElement;
      if (!isBeingTyped && control.value !== value) control.value = value;
    }
    this.#box.placeholder = state.placeholder;
    flags().state = state.isBusy ? "busy" : "ready";
    if (state.focus) find(state.focus)?.focus();
    // Reading the scroll position forces a layout, which the frame does anyway.
    if (find("#marks").firstChild) requestAnimationFrame(() => this.#alignMarks());

    clearTimeout(this.#announceTimer);
    this.#announceTimer = setTimeout(() => {
      const status = find("#status");
      if (status.textContent !== state.announcement) status.textContent = state.announcement;
    }, ANNOUNCE_AFTER_MS);
    this.onRendered(state);
  }

  #alignMarks() {
    find("#marks").scrollTop = this.#box.scrollTop;
  }

  /** @param {Held} held */
  showInput(held) {
    this.field.show(held);
    return this.field.forGo();
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  selectInput(start, end) {
    this.field.select(start, end);
  }

  /**
   * @param {string} taskJSON
   * @param {Held} held
   * @param {OnProgress} onProgress
   * @param {(json: string, out: Held) => void} onDone
   */
  async work(taskJSON, held, onProgress, onDone) {
    const job = ++this.#job;
    const body = held.bytes ?? textOf(held);
    const header = { lang: this.lang(), task: JSON.parse(taskJSON), isBytes: Boolean(held.bytes) };
    const message = { header, body, wantsBytes: true };
    flags().state = "busy";
    // Laying out the preview is enough for one task; copying the text gets its own.
    await new Promise((resolve) => setTimeout(resolve));
    if (job !== this.#job) return;
    const { serve, module } = await this.engine;
    const reply = body.length <= SCREEN_UNITS ? serve(message) : await this.#background.serve(module, message, onProgress)
      .catch(() => serve({ header: { lang: header.lang, error: "worker" }, body: "", wantsBytes: true }));
    if (job !== this.#job) return;
    const { text, ...rest } = JSON.parse(reply.json);
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (reply.body);
    onDone(JSON.stringify(rest), rest.isBinary ? { bytes } : { text, utf8: bytes });
  }

  cancel() {
    this.#job++;
    this.#background.cancel();
  }

  /** @param {string} file */
  address(file) {
    // The single file has no other page to link to.
    const url = new URL(file === "index.html" && !flags().wasm ? "" : file, location.href);
    url.search = url.hash = "";
    return url.href;
  }

  /**
   * @param {string} text
   * @returns {string[] | null} the host, the request target and the fragment
   */
  parseURL(text) {
    const base = "relative.invalid";
    try {
      const url = new URL(text, /^\s*[a-z][a-z\d+.-]*:/i.test(text) ? undefined : `https://${base}/`);
      return [url.host === base ? "" : url.host, url.pathname + url.search, url.hash];
    } catch {
      return null;
    }
  }
}
