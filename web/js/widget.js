import { setAccent } from "./accent.js";
import { flags } from "./dom.js";
import { isTooLarge, stringOf, textOf } from "./held.js";
import { matchLanguage } from "./language.js";
import { outline } from "./outline.js";
import { setTheme } from "./preferences.js";

/**
 * The frame's side of <url-encoder>. It touches no storage and registers no service worker.
 * @param {import("./page.js").Page} page
 * @param {import("./widget-start.js").WidgetStart} start
 */
export function startWidget(page, start) {
  /** @type {WidgetSettings} */
  let current = {};
  let hostOrigin = "";
  /** @param {object} message */
  const tell = (message) => parent.postMessage({ pratishat: true, ...message }, hostOrigin === "null" ? "*" : hostOrigin);
  // The element names its frame so, and then says whether to defer. An earlier release's does neither.
  const awaitsElement = window.name === "url-encoder" && parent !== window;
  if (awaitsElement) start.tell = tell;
  const emitter = new Emitter(page, tell);

  /**
   * @param {WidgetSettings} settings
   * @param {URLSearchParams} request the options that changed
   */
  function apply(settings, request) {
    const isOn = (/** @type {string} */ name) => ![null, undefined, "false", "0"].includes(settings[name]);
    setTheme(settings.theme);
    setAccent(settings.accent);
    if (isOn("emit") && !("emit" in flags())) emitter.withholdReadersText();
    for (const name of ["compact", "emit"]) document.documentElement.toggleAttribute(`data-${name}`, isOn(name));
    if (hostOrigin || !awaitsElement) start.defer(isOn("defer"));
    request.set("readonly", String(isOn("readonly")));
    page.send({ action: "lang", arg: matchLanguage(settings.lang) ?? flags().defaultLang });
    page.send({ action: "configure", arg: request.toString() });
  }

  const applyFragment = () => {
    const fields = new URLSearchParams(location.hash.slice(1));
    const [template, values] = [fields.get("template"), fields.get("values")];
    if (template !== null && !fields.has("op")) fields.set("op", "build");
    fields.delete("values");
    apply({ ...Object.fromEntries(fields), emit: null }, fields);
    if (template !== null) page.send({ action: "value", text: textOf(template) });
    if (values !== null) page.send({ action: "values", arg: values });
  };
  applyFragment();
  addEventListener("hashchange", applyFragment);

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || parent === window || !data?.pratishat || (hostOrigin && origin !== hostOrigin)) return;
    if (data.turn) start.takeTurn(data.mayBorrow);
    if (!data.settings) return;
    const isFirst = !hostOrigin;
    const [before, settings] = [current, /** @type {WidgetSettings} */ (data.settings)];
    [hostOrigin, current] = [origin, settings];
    const hasChanged = (/** @type {string} */ name) => (settings[name] ?? null) !== (before[name] ?? null);

    // An attribute that did not change leaves the reader's own choice alone.
    const staysInOp = !isFirst && !hasChanged("op") && (!settings.mode || outline().ops[page.op]?.modes.includes(settings.mode));
    const request = { op: staysInOp ? page.op : (settings.op ?? ""), mode: settings.mode ?? "" };
    apply(settings, new URLSearchParams(hasChanged("op") || hasChanged("mode") ? request : {}));
    if (hasChanged("value")) {
      const value = String(settings.value ?? "");
      page.send(isTooLarge(value) ? { action: "refuse", arg: "error.too-large" } : { action: "value", text: textOf(value) });
    }
    if (hasChanged("values")) page.send({ action: "values", arg: settings.values ?? "" });
    if (isFirst) {
      new ResizeObserver(() => tell({ height: document.documentElement.getBoundingClientRect().height })).observe(document.documentElement);
    }
  });

  if (parent !== window) parent.postMessage({ pratishat: true, hello: true }, "*"); // carries nothing
}

/** Tells the host each result. What the reader typed before the notice appeared is not the host's to see. */
class Emitter {
  #page;
  #tell;
  #hostValue = "";
  #isInputWithheld = false;
  #isExpectedWithheld = false;
  #hasReaderFilledIn = false;
  #areFieldsWithheld = false;
  #last = { options: "", input: "", expected: "" };

  /**
   * @param {import("./page.js").Page} page
   * @param {(message: object) => void} tell
   */
  constructor(page, tell) {
    this.#page = page;
    this.#tell = tell;
    page.onFrame = (frame, event) => {
      if (event.action === "value") this.#hostValue = this.#text("input");
      if (event.action === "value" || (event.edit && event.arg === "input")) this.#isInputWithheld = false;
      if (event.edit && event.arg === "expected") this.#isExpectedWithheld = false;
      if (event.action === "field" || event.action === "values") [this.#hasReaderFilledIn, this.#areFieldsWithheld] = [event.action === "field", false];
      if (page.isGoRunning && !frame.isBusy) this.#emit(frame);
    };
  }

  withholdReadersText() {
    this.#isInputWithheld = this.#text("input") !== this.#hostValue;
    this.#isExpectedWithheld = true;
    this.#areFieldsWithheld = this.#hasReaderFilledIn;
  }

  /** @param {string} id */
  #text(id) {
    return stringOf(this.#page.fields[id].text);
  }

  /** @param {Frame} frame */
  async #emit({ request }) {
    const mayEmit = () => "emit" in flags() && !this.#isInputWithheld && !this.#areFieldsWithheld;
    if (!mayEmit()) return void (this.#last = { options: "", input: "", expected: "" });
    const [last, options, input] = [this.#last, JSON.stringify(request), this.#text("input")];
    const expected = this.#isExpectedWithheld ? "" : this.#text("expected");
    if (options === last.options && input === last.input && expected === last.expected) return;
    const emitting = (this.#last = { options, input, expected });
    const result = await window.pratishat.run({ ...request, input, expected: expected || undefined });
    if (mayEmit() && emitting === this.#last) this.#tell({ result });
  }
}
