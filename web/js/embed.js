// The <url-encoder> element: a frame of widget.html, and the messages to and from it.

import { hostTheme, watchTheme } from "./host-theme.js";
import { awaitTurn, endTurn } from "./turns.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const widgetURL = new URL("widget.html", script.src);
const isOnDisk = widgetURL.protocol === "file:";

// As a flex or grid item, the element would otherwise take a frame's own 300 px.
// A browser that cannot make a sheet must still get the frame, which tells it that it is too old.
const filling = "adoptedStyleSheets" in document ? new CSSStyleSheet() : undefined;
filling?.replaceSync(":host{flex:1 1 auto;align-self:stretch;justify-self:stretch;min-width:0}");

class URLEncoder extends HTMLElement {
  static observedAttributes = ["op", "mode", "value", "template", "values", "accent", "lang", "theme", "compact", "readonly", "emit", "defer"];

  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {AbortController | undefined} */
  #connection;
  #isListening = false;
  #sent = "";

  connectedCallback() {
    const frame = (this.#frame = document.createElement("iframe"));
    frame.name = "url-encoder";
    frame.allow = "clipboard-write";
    frame.referrerPolicy = "no-referrer";
    // Set through the CSSOM, which a strict style policy allows.
    frame.style.cssText = `display:block;width:100%;border:0;border-radius:12px;height:${this.hasAttribute("compact") ? 180 : 520}px`;
    const shadow = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    if (filling) shadow.adoptedStyleSheets = [filling];
    shadow.replaceChildren(frame);
    if (getComputedStyle(this).display === "inline") frame.style.margin = "1em 0";

    const { signal } = (this.#connection = new AbortController());
    addEventListener("message", (event) => this.#receive(event), { signal });
    watchTheme(this, () => this.#update(), signal);
    const nearness = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      nearness.disconnect();
      frame.src = widgetURL.href;
    }, { rootMargin: "300px" });
    nearness.observe(frame);
    signal.addEventListener("abort", () => nearness.disconnect());
    this.#update();
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#frame?.remove();
    this.#frame = undefined;
    this.#isListening = false;
    endTurn(this, false);
  }

  attributeChangedCallback() {
    this.#update();
  }

  #update() {
    const frame = this.#frame;
    if (!frame) return;
    /** @type {WidgetSettings} */
    const settings = Object.fromEntries(URLEncoder.observedAttributes.map((name) => [name, this.getAttribute(name)]));
    settings.lang = this.closest("[lang]")?.getAttribute("lang") ?? "en";
    if (settings.theme !== "light" && settings.theme !== "dark") settings.theme = hostTheme(this);
    frame.style.colorScheme = settings.theme; // a mismatch would give the frame an opaque ground
    // Resolved here, so that it may be one of the page's own variables.
    frame.style.color = "";
    frame.style.color = settings.accent ?? "";
    settings.accent = frame.style.color && getComputedStyle(frame).color;
    if (settings.template !== null) settings.op ??= "build";
    if (settings.op === "build") settings.value = settings.template ?? settings.value;
    frame.title = FRAME_TITLES[settings.lang.toLowerCase().split("-")[0]] ?? FRAME_TITLES.en;

    const json = JSON.stringify(settings);
    if (!this.#isListening || json === this.#sent) return;
    this.#sent = json;
    this.#post({ settings });
  }

  /** @param {object} message */
  #post(message) {
    this.#frame?.contentWindow?.postMessage({ pratishat: true, ...message }, isOnDisk ? "*" : widgetURL.origin);
  }

  /** @param {MessageEvent} event */
  #receive({ source, origin, data }) {
    const frame = this.#frame;
    if (!frame || source !== frame.contentWindow || (origin !== widgetURL.origin && !isOnDisk) || !data?.pratishat) return;
    if (data.hello) {
      [this.#isListening, this.#sent] = [true, ""];
      endTurn(this, false); // the frame may have been reloaded
      this.#update();
    } else if (data.wantsTurn) {
      awaitTurn(this, (mayBorrow) => this.#post({ turn: true, mayBorrow }));
    } else if (data.endsTurn) {
      endTurn(this, data.canLend);
    } else if (data.height) {
      frame.style.height = `${Math.ceil(data.height)}px`;
    } else if (data.result && this.hasAttribute("emit")) {
      this.dispatchEvent(new CustomEvent("result", { detail: data.result, bubbles: true }));
    }
  }
}

if (!customElements.get("url-encoder")) customElements.define("url-encoder", URLEncoder);
