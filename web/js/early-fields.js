// Build's boxes until Go runs, so that a reader on a slow link can fill them in.

import { find, replaceKeepingFocus } from "./dom.js";
import { asShown } from "./edit.js";

/**
 * What each field holds: a text, or undefined for a list or pairs, which wait for Go.
 * @param {PendingRequest} request
 * @returns {Map<string, string | undefined> | undefined} undefined if the values are no JSON object
 */
export function fieldTexts({ fields, typed }) {
  try {
    const given = JSON.parse(fields.values?.trim() || "{}");
    if (given?.constructor !== Object) return undefined;
    // Go keeps a number's digits as they were written, and JSON.parse does not.
    const isExact = (/** @type {unknown} */ value) => typeof value === "string" || (Number.isSafeInteger(value) && !/\d[.eE]|-0/.test(fields.values));
    return new Map(Object.entries({ ...given, ...typed }).map(([name, value]) => [name, isExact(value) ? String(value) : undefined]));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} mode "" in another operation
 * @param {import("./pending.js").Pending} pending
 */
export function drawFields(mode, { request, lang, readOnly }) {
  const slot = find('[data-slot="fields"]');
  const specs = mode === "template" ? variablesOf(request.input.text.head) : [];
  const layout = [lang, mode, ...specs].join();
  if (find("#fields").dataset.layout !== layout) {
    const fields = /** @type {HTMLElement} */ (/** @type {HTMLTemplateElement} */ (find(`#fields-${mode || "template"}`)).content.firstElementChild?.cloneNode(true));
    if (mode === "template" || !mode) fields.replaceChildren(...specs.map((spec) => rowFor(spec, /** @type {Element} */ (fields.firstElementChild))));
    fields.dataset.layout = layout;
    replaceKeepingFocus(slot, [fields]);
  }
  const texts = fieldTexts(request) ?? new Map();
  for (const box of slot.querySelectorAll("textarea")) {
    const name = box.dataset.arg ?? "";
    const text = asShown(texts.get(name) ?? "");
    if (box.value !== text) box.value = text;
    // Not disabled, since that would swallow the click that starts a deferred widget.
    const waits = texts.has(name) ? texts.get(name) === undefined : specs.includes(`${name}*`);
    box.readOnly = readOnly || waits;
    box.setAttribute("aria-disabled", String(waits));
    if (waits) box.placeholder = "…";
  }
}

/**
 * Lists each variable once, with its * if it has one. Go judges the template.
 * @param {string} template
 */
function variablesOf(template) {
  const specs = [...template.matchAll(/\{[+#./;?&]?([\w%.,:*]+)\}/g)].flatMap(([, list]) => list.split(","));
  const names = new Set(specs.map((spec) => spec.replace(/[:*].*/, "")).filter(Boolean));
  return [...names].slice(0, 100).map((name) => (specs.includes(`${name}*`) ? `${name}*` : name));
}

/**
 * @param {string} spec
 * @param {Element} model the row of a field that is called name
 */
function rowFor(spec, model) {
  const name = spec.replace("*", "");
  const row = /** @type {Element} */ (model.cloneNode(true));
  for (const element of [row, ...row.querySelectorAll("*")]) {
    for (const attribute of element.attributes) {
      if (attribute.name !== "class") attribute.value = attribute.value.replace(/name$/, name);
    }
  }
  /** @type {HTMLElement} */ (row.querySelector("label")).textContent = name;
  return row;
}
