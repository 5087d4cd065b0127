import { find, flags } from "./dom.js";
import { setLanguage, setTheme } from "./preferences.js";
import { isTooLarge } from "./text.js";

/**
 * The frame's side of <url-encoder>. It touches no storage and registers no service worker.
 * @param {import("./shell.js").Shell} shell
 */
export function startWidget(shell) {
  const box = /** @type {HTMLTextAreaElement} */ (find("#input"));
  /** @type {WidgetSettings} */
  let current = {};
  let hostOrigin = "";
  let isReadersText = false;
  let isWithheld = false;
  let lastEmitted = { request: "", input: "" };

  /** @param {object} message */
  const tell = (message) => parent.postMessage({ pratishat: true, ...message }, hostOrigin === "null" ? "*" : hostOrigin);

  /**
   * @param {WidgetSettings} settings
   * @param {URLSearchParams} request
   */
  function apply(settings, request) {
    const isOn = (/** @type {string} */ name) => ![null, undefined, "false", "0"].includes(settings[name]);
    setTheme(settings.theme);
    setLanguage(shell, settings.lang?.toLowerCase().startsWith("hi") ? "hi" : "en");
    // What the reader typed before the notice appeared is not the host's to see.
    if (isOn("emit") && !("emit" in flags())) isWithheld = isReadersText;
    for (const name of ["compact", "emit"]) document.documentElement.toggleAttribute(`data-${name}`, isOn(name));
    box.readOnly = isOn("readonly");
    request.set("readonly", String(box.readOnly));
    shell.page.act("configure", request.toString(), '""');
  }

  const applyFragment = () => {
    const fields = new URLSearchParams(location.hash.slice(1));
    apply({ ...Object.fromEntries(fields), emit: null }, fields);
  };
  applyFragment();
  addEventListener("hashchange", applyFragment);

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || parent === window || !data?.pratishat || !data.settings) return;
    if (hostOrigin && origin !== hostOrigin) return;
    const isFirst = !hostOrigin;
    const [before, settings] = [current, /** @type {WidgetSettings} */ (data.settings)];
    [hostOrigin, current] = [origin, settings];

    // An attribute that did not change leaves the reader's own choice alone.
    const request = new URLSearchParams();
    if (settings.op !== before.op || settings.mode !== before.mode) {
      request.set("op", settings.op ?? "");
      request.set("mode", settings.mode ?? "");
    }
    apply(settings, request);
    if ((settings.value ?? null) !== (before.value ?? null)) showValue(String(settings.value ?? ""));
    if (isFirst) {
      new ResizeObserver(() => tell({ height: document.documentElement.getBoundingClientRect().height })).observe(document.documentElement);
    }
  });

  /** @param {string} text */
  function showValue(text) {
    if (isTooLarge(text)) return shell.page.refuse("too-large");
    shell.page.typed(shell.showInput({ text }), isReadersText);
    isReadersText = isWithheld = false;
  }

  shell.onReaderInput = () => ([isReadersText, isWithheld] = [true, false]);
  for (const type of ["change", "drop", "input"]) document.addEventListener(type, () => (isReadersText = true));

  shell.onRendered = async ({ request, isBusy }) => {
    const input = shell.field.text;
    const mayEmit = () => "emit" in flags() && !isWithheld;
    if (!mayEmit()) lastEmitted = { request: "", input: "" };
    if (!mayEmit() || isBusy || (request === lastEmitted.request && input === lastEmitted.input)) return;
    const emitting = (lastEmitted = { request, input });
    const result = await window.pratishat.run({ ...JSON.parse(request), input });
    if (mayEmit() && emitting === lastEmitted) tell({ result });
  };

  if (parent !== window) parent.postMessage({ pratishat: true, hello: true }, "*"); // carries nothing
}
