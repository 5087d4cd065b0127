import { find } from "./dom.js";
import { asShown, difference, fitsScreen, offsetIn, spliced, withLineEndsOf } from "./edit.js";
import { NO_TEXT, stringOf } from "./held.js";
import { hasStackedMarks, noteStackedMarks } from "./stacked-marks.js";

/**
 * Names the edits that are undone together while they follow one another.
 * @param {string} inputType
 */
export function runOf(inputType) {
  if (/Drag|Drop/.test(inputType)) return "drag";
  if (/^insert(Text|LineBreak|Paragraph)$|Composition/.test(inputType)) return "type";
  return /^delete.*ward$/.test(inputType) ? "delete" : "";
}

/** A textarea that shows the text which the session gives it, and reports edits. */
export class Field {
  /** @type {SessionText} */
  text = NO_TEXT;

  #id;
  #send;
  /** @type {Span | undefined} the selection that the edit under way began with */
  #before;
  /** what is being pasted or dropped, with its own line ends */
  #incoming = "";
  /** @type {"no" | "begun" | "going on"} */
  #composition = "no";
  #lastInputType = "";

  /**
   * @param {string} id
   * @param {Send} send
   */
  constructor(id, send) {
    this.#id = id;
    this.#send = send;
    /** @type {<K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) => void} */
    const on = (type, listener) => {
      // On the document, because Go replaces the compared text's element when it starts.
      document.addEventListener(type, (event) => event.target === this.box && listener(/** @type {any} */ (event)), true);
    };
    on("paste", (event) => this.#expect(event, event.clipboardData?.getData("text/plain") ?? ""));
    on("drop", (event) => (this.#incoming = event.dataTransfer?.getData("text/plain") ?? ""));
    on("compositionstart", () => ([this.#before, this.#composition] = [this.selection, "begun"]));
    on("compositionend", () => (this.#composition = "no"));
    on("beforeinput", (event) => this.#beforeInput(event));
    on("input", (event) => this.#read(/** @type {InputEvent} */ (event).inputType ?? ""));
    on("copy", (event) => this.#fill(event.clipboardData) && event.preventDefault());
    on("cut", (event) => this.#fill(event.clipboardData) && this.#insert(event, ""));
    on("dragstart", (event) => this.#fill(event.dataTransfer));
  }

  get box() {
    return /** @type {HTMLTextAreaElement} */ (find(`#${this.#id}`));
  }

  /** @returns {Span} */
  get selection() {
    const { selectionStart, selectionEnd } = this.box;
    return [selectionStart, selectionEnd];
  }

  /** @param {FieldState} state */
  show({ text, selection: [start, end] }) {
    const { box } = this;
    const shown = asShown(text.head);
    this.text = text;
    noteStackedMarks(this.#id, hasStackedMarks(shown));
    if (box.value !== shown) box.value = shown;
    // Moving the caret forces a layout.
    if (box.selectionStart !== start || box.selectionEnd !== end) box.setSelectionRange(start, end);
  }

  /** Takes what was typed before this script ran, or what the browser put back. */
  adopt() {
    if (this.box.value) this.#read("");
  }

  /** @param {Span} selection */
  #coversAll([start, end]) {
    return end - start === asShown(this.text.head).length;
  }

  /**
   * Gives a copy what the textarea cannot: the line ends, and with everything selected the rest of a large text.
   * @param {DataTransfer | null} data
   */
  #fill(data) {
    const { selection, text, box } = this;
    const [start, end] = selection.map((offset) => offsetIn(text.head, offset));
    const exact = this.#coversAll(selection) ? stringOf(text) : text.head.slice(start, end);
    if (!data || exact === box.value.slice(...selection)) return false;
    data.setData("text/plain", exact);
    return true;
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    if (this.#composition !== "begun") this.#before = this.selection;
    if (event.inputType === "deleteByDrag") return;
    if (event.inputType === "insertFromDrop") this.#expect(event, this.#incoming || (event.data ?? ""));
    else if (event.inputType === "insertText") this.#expect(event, event.data ?? "");
    else if (event.inputType !== "insertFromPaste") this.#incoming = "";
  }

  /**
   * Lets the browser insert what is small, so that it scrolls to the caret.
   * @param {Event} event
   * @param {string} text
   */
  #expect(event, text) {
    const [start, end] = this.selection;
    const isSmall = fitsScreen(this.box.value.length - (end - start) + text.length, text);
    this.#incoming = isSmall && text !== "\n" ? text : ""; // a phone's Enter may come as text
    if (isSmall && hasStackedMarks(text)) noteStackedMarks(this.#id, true);
    if (text && !(isSmall && event.isTrusted)) this.#insert(event, text);
  }

  /**
   * @param {Event} event
   * @param {string} inserted
   */
  #insert(event, inserted) {
    event.preventDefault();
    if (this.box.readOnly) return;
    const before = this.selection;
    this.#incoming = "";
    const run = event instanceof InputEvent ? runOf(event.inputType) : "";
    this.#report(before, this.#coversAll(before), { start: before[0], end: before[1], inserted }, run);
  }

  /** @param {string} inputType */
  #read(inputType) {
    const [before, incoming, isComposing] = [this.#before, this.#incoming, this.#composition === "going on"];
    const { value, selectionEnd } = this.box;
    const old = asShown(this.text.head);
    [this.#before, this.#incoming] = [undefined, inputType === "deleteByDrag" ? incoming : ""]; // its drop follows
    if (this.#composition === "begun") this.#composition = "going on";
    if (inputType.startsWith("history")) return this.show({ text: this.text, selection: this.selection });

    const isMove = inputType === "insertFromDrop" && this.#lastInputType === "deleteByDrag";
    this.#lastInputType = inputType;

    // With no beforeinput, a script has set the value.
    const isReplacement = !before || (!isComposing && this.#coversAll(before));
    const [start, end] = isReplacement ? [0, old.length] : before;
    const isIncoming = incoming && old.slice(0, start) + asShown(incoming) + old.slice(end) === value;
    const splice = isIncoming || isReplacement
      ? { start, end, inserted: isIncoming ? incoming : value }
      : withLineEndsOf(this.text.head, difference(old, value, selectionEnd));
    this.#report(before ?? [0, 0], isReplacement, splice, runOf(inputType), isComposing || isMove, this.selection);
  }

  /**
   * @param {Span} before
   * @param {boolean} isReplacement
   * @param {Splice} splice
   * @param {string} run
   * @param {boolean} [isContinued] it is part of what the last edit began
   * @param {Span} [after] where the browser left the selection
   */
  #report(before, isReplacement, splice, run, isContinued = false, after) {
    const result = isReplacement ? spliced(NO_TEXT, { ...splice, start: 0, end: 0 }) : spliced(this.text, splice);
    if ("refusal" in result) {
      this.show({ text: this.text, selection: before });
      return this.#send({ action: "refuse", arg: result.refusal });
    }
    this.show({ text: result.text, selection: after ?? [result.caret, result.caret] });
    const edit = { text: result.text, selection: this.selection, run, isContinued, isReplacement };
    this.#send({ action: "edit", arg: this.#id, edit, selections: { [this.#id]: before } });
  }
}
