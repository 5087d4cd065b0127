import { copy, save } from "./clipboard.js";
import { find, flags, setFlag } from "./dom.js";
import { drawEarly } from "./early.js";
import { write } from "./edit.js";
import { Field } from "./field.js";
import { growBoxes } from "./grow.js";
import { hold, keepOnly, NO_TEXT } from "./held.js";
import { Jobs } from "./jobs.js";
import { showLanguage } from "./language.js";
import { Pace } from "./pace.js";
import { Pending } from "./pending.js";
import { inSite } from "./site.js";
import { placeParts } from "./stage.js";
import { offerInEditMenu } from "./undo.js";

const ANNOUNCE_AFTER_MS = 900;
const CONFIRM_FOR_MS = 2000;

/** Sends events to the owner of the state, which is Go's session once that runs, and shows the frames that come back. */
export class Page {
  isWidget = "widget" in flags();

  /** @type {Send} */
  send = (event, body = "") => {
    const selections = Object.fromEntries(Object.entries(this.fields).map(([id, field]) => [id, field.selection]));
    // Showing a frame may move the focus, and so cause the next event.
    if (this.#waiting.push([{ ...event, selections: { ...selections, ...event.selections } }, body]) > 1) return;
    try {
      for (const next of this.#waiting) this.#handle(...next);
    } finally {
      this.#waiting = [];
    }
    keepOnly(this.#frame?.held ?? []);
  };

  /** @type {Record<string, Field>} */
  fields = { input: new Field("input", this.send), expected: new Field("expected", this.send) };

  /** @type {(frame: Frame, event: PageEvent) => void} */
  onFrame = () => {};
  onCrash = () => {};

  /** @type {Pending | Engine} */
  #owner = new Pending({}, NO_TEXT, NO_TEXT);
  /** @type {[PageEvent, string][]} */
  #waiting = [];
  /** @type {Frame | undefined} */
  #frame;
  #jobs = new Jobs(this.send);
  #pace = new Pace(() => this.#frame?.isBehind && this.send({ action: "catch-up" }));
  /** @type {Record<string, number>} */
  #timers = {};
  #isComposing = false;

  constructor() {
    find("#input").addEventListener("scroll", () => this.#alignMarks());
    for (const type of ["click", "keyup", "contextmenu"]) document.addEventListener(type, () => this.#offerUndo());
    for (const type of ["compositionstart", "compositionend"]) document.addEventListener(type, () => (this.#isComposing = type === "compositionstart"));
  }

  get op() {
    return this.#frame?.request.op ?? "";
  }

  get isGoRunning() {
    return !(this.#owner instanceof Pending);
  }

  /** Whether leaving the page would lose a text or a file, or the way back to one. */
  get hasText() {
    return Object.values(this.fields).some(({ text }) => text.size > 0) || Boolean(this.#frame?.canUndo || this.#frame?.canRedo || this.#frame?.held.some(Boolean));
  }

  /** @param {Engine} engine */
  handOver(engine) {
    if (!(this.#owner instanceof Pending)) return;
    const { steps, present, run, lang, readOnly, notice, isMoreOpen } = this.#owner;
    this.#owner = engine;
    const isSingleFile = !flags().wasm;
    const singleFileAddress = location.protocol.startsWith("http") ? location.origin + location.pathname : "";
    this.send({
      action: "start",
      start: {
        steps, present, run, lang, readOnly, notice, isWidget: this.isWidget, open: { more: isMoreOpen },
        pageAddress: isSingleFile ? singleFileAddress : inSite("index.html"),
        scriptAddress: isSingleFile ? "" : inSite("embed.js"),
      },
    });
  }

  /** Keeps the request when Go has stopped. */
  takeBack() {
    if (!this.isGoRunning) return;
    this.#jobs.cancelAll();
    const options = Object.entries(this.#frame?.request ?? {}).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);
    this.#owner = Object.assign(new Pending(Object.fromEntries(options), this.fields.input.text, this.fields.expected.text), {
      readOnly: Boolean(this.#frame?.readOnly),
    });
    this.send({ action: "settle" });
  }

  /**
   * @param {PageEvent} event
   * @param {string} body
   */
  #handle(event, body) {
    const owner = this.#owner;
    const [isKey, started] = [["type", "delete"].includes(event.edit?.run ?? ""), performance.now()];
    if (isKey) event.isHurried = this.#pace.isHurried;
    /** @type {Frame} */
    const frame = owner instanceof Pending ? owner.handle(event) : JSON.parse(owner.serve({ header: { event }, body }).json);
    if (!frame.request) return this.onCrash();
    this.#frame = frame;
    showLanguage(frame.request.lang);
    setFlag("building", frame.request.op === "build" ? frame.request.mode : undefined);
    if (owner instanceof Pending) drawEarly(owner);
    else this.#showGoParts(frame);

    for (const button of document.querySelectorAll("[data-act=example-repair]")) button.setAttribute("aria-disabled", String(!this.isGoRunning));
    for (const effect of frame.effects ?? []) this.#carryOut(effect);
    for (const [id, state] of Object.entries(frame.fields ?? {})) this.fields[id].show(state);
    if (event.action === "undo" || event.action === "redo") this.#restoreFields();
    this.fields.input.box.readOnly = frame.readOnly;
    if (frame.focus) find(frame.focus)?.focus({ preventScroll: frame.keepsScroll });
    if ((event.edit ?? event).run !== "type") this.#after("menu", 0, () => this.#offerUndo());
    if (isKey) this.#pace.noteKey(frame.isBusy ? Infinity : performance.now() - started, Boolean(frame.isBehind));
    growBoxes();
    this.onFrame(frame, event);
  }

  /** @param {Frame} frame */
  #showGoParts({ values = {}, placeholder = "", announcement = "", isBusy, isBehind, focus }) {
    placeParts();
    for (const [id, value] of Object.entries(values)) {
      const control = /** @type {HTMLTextAreaElement | null} */ (document.getElementById(id));
      if (control && control.value !== value) write(control, value, focus);
    }
    if (this.fields.input.box.placeholder !== placeholder) this.fields.input.box.placeholder = placeholder;
    setFlag("state", isBusy ? "busy" : "ready");
    find("#marks").style.visibility = isBehind ? "hidden" : ""; // they would lie under other letters
    // Reading the scroll position forces a layout, which the frame does anyway.
    if (find("#marks").firstChild) requestAnimationFrame(() => this.#alignMarks());
    this.#after("announce", ANNOUNCE_AFTER_MS, () => {
      if (find("#status").textContent !== announcement) find("#status").textContent = announcement;
    });
  }

  /** @param {Effect} effect */
  async #carryOut(effect) {
    const { kind, id = 0, text = NO_TEXT, name = "" } = effect;
    if (kind === "hold") hold({ text: text.head }, id);
    if (kind === "run") this.#jobs.run(/** @type {Engine} */ (this.#owner), effect);
    if (kind === "cancel") this.#jobs.cancel(id);
    if (kind === "download") save(text, name);
    if (kind === "copy") {
      this.send({ action: "copied", arg: name, value: String(await copy(text)) });
      this.#after("settle", CONFIRM_FOR_MS, () => this.send({ action: "settle" }));
    }
  }

  #offerUndo() {
    if (this.#frame && !this.#isComposing && offerInEditMenu(this.#frame)) this.#restoreFields();
  }

  /** The browser's own undo may have reached into any of them. */
  #restoreFields() {
    for (const field of Object.values(this.fields)) field.show({ text: field.text, selection: field.selection });
  }

  #alignMarks() {
    find("#marks").scrollTop = this.fields.input.box.scrollTop;
  }

  /**
   * Restarts the timer of that name.
   * @param {string} name
   * @param {number} delay
   * @param {() => void} then
   */
  #after(name, delay, then) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(then, delay);
  }
}
