// What the page shows until Go runs.

import { find, replaceKeepingFocus } from "./dom.js";
import { earlyAnswer } from "./early-answer.js";
import { drawFields } from "./early-fields.js";
import { isPreview } from "./edit.js";
import { outline, word } from "./outline.js";

let drawnControls = "";

/** @param {import("./pending.js").Pending} pending */
export function drawEarly(pending) {
  const { request } = pending;
  const name = Object.hasOwn(outline().ops, request.fields.op) ? request.fields.op : "encode";
  const op = outline().ops[name];
  const mode = op.modes.includes(request.fields.mode) ? request.fields.mode : (op.modes[0] ?? "");
  drawControls(name, mode, pending);
  drawFields(name === "build" ? mode : "", pending);
  drawLink(name === "inspect", request.input.text);
  for (const button of document.querySelectorAll("#copy, #copy-link")) button.textContent = word(pending.copied === button.id ? "button.copied" : "button.copy");

  /** @type {HTMLTextAreaElement} */ (find("#input")).placeholder = op.placeholder;
  for (const [selector, text] of Object.entries({
    ".mode-hint": op.hints[mode], "#input-label": op.inputs[mode], "#mode-name": op.names[mode], "#output-label": op.outputs[mode],
    "#output": earlyAnswer(request) ?? "",
  })) {
    if (find(selector).textContent !== text) find(selector).textContent = text;
  }
  for (const [selector, isShown] of Object.entries({
    "#undo": pending.can("undo"), "#redo": pending.can("redo"), "#open": !pending.readOnly, "#clear": !pending.readOnly,
    "#swap": op.canSwap && !pending.readOnly, ".examples": !request.input.text.size && (name !== "build" || mode === "template") && !("widget" in document.documentElement.dataset),
  })) {
    find(selector).hidden = !isShown;
  }
  for (const control of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("#tool [data-act]"))) {
    const works = pending.can(control.dataset.act ?? "", control.dataset.arg);
    if (control instanceof HTMLButtonElement) control.setAttribute("aria-disabled", String(!works));
    else if (!(/** @type {Element} */ (control)).matches(".fields textarea")) /** @type {HTMLSelectElement} */ (control).disabled = !works;
  }
  find("#notices").replaceChildren(...notes(pending));
}

/**
 * @param {string} op
 * @param {string} mode
 * @param {import("./pending.js").Pending} pending
 */
function drawControls(op, mode, { lang, isMoreOpen, request }) {
  if (drawnControls !== lang + op || find(".controls").closest("[data-live]")) {
    drawnControls = lang + op;
    replaceKeepingFocus(find('[data-slot="controls"]'), [/** @type {HTMLTemplateElement} */ (find(`#controls-${op}`)).content.cloneNode(true)]);
  }
  for (const button of document.querySelectorAll("[data-mode]")) button.setAttribute("aria-pressed", String(button.getAttribute("data-mode") === mode));
  const showsMore = isMoreOpen || Boolean(find(".more [aria-pressed=true]"));
  find(".more").hidden = !showsMore;
  find("#more").setAttribute("aria-expanded", String(showsMore));
  const charsets = /** @type {HTMLSelectElement | null} */ (find("#charset"));
  if (charsets) charsets.replaceChildren(new Option(request.fields.charset || "utf-8"));
}

/**
 * @param {boolean} isInspecting
 * @param {SessionText} input
 */
function drawLink(isInspecting, input) {
  const place = find(".results > :first-child");
  if (isInspecting !== Boolean(place.firstChild)) {
    place.replaceChildren(...(isInspecting ? [/** @type {HTMLTemplateElement} */ (find("#link-result")).content.cloneNode(true)] : []));
  }
  place.hidden = !isInspecting;
  find(".result").classList.toggle("second", isInspecting);
  find("#copy").className = isInspecting ? "copy quiet" : "copy primary";
  if (isInspecting) find("#link").textContent = input.head;
}

/** @param {import("./pending.js").Pending} pending */
function notes({ notice, request: { input: { text }, fileName } }) {
  /** @type {(className: string, key: string, args?: string[]) => HTMLElement} */
  const note = (className, key, args) => Object.assign(document.createElement("p"), { className, translate: false, textContent: word(key, args) });
  const list = [];
  if (notice) {
    list.push(note("notice", notice.key, notice.args));
    list[0].dataset.notice = notice.key;
  }
  if (fileName) list.push(note("hint", "file.waiting", [fileName]));
  if (isPreview(text)) list.push(note("hint preview", "input.preview", [text.head.length, text.size].map((n) => n.toLocaleString("en"))));
  return list;
}
