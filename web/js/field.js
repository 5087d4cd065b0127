import { isTooLarge, SCREEN_UNITS, textOf } from "./text.js";

/** @param {string} text */
const asShown = (text) => text.replace(/\r\n?/g, "\n");

/**
 * The input. Its text is held here and not in the textarea, which turns CRLF
 * into LF and takes seconds to lay out a megabyte. The textarea shows the head
 * of the text and edits it; the tail is never laid out.
 */
export class Field {
  #box;
  #head = "";
  #tail = "";
  /** @type {Uint8Array<ArrayBuffer> | undefined} */
  #bytes;
  #keepsTail = false;
  #isPartialEdit = false;
  /** @type {{start: number, end: number, text: string} | undefined} */
  #pasting;
  #onChange;
  #onTooLarge;

  /**
   * @param {HTMLTextAreaElement} box
   * @param {(isReplacement: boolean) => void} onChange
   * @param {() => void} onTooLarge
   */
  constructor(box, onChange, onTooLarge) {
    this.#box = box;
    this.#onChange = onChange;
    this.#onTooLarge = onTooLarge;
    this.#hold(box.value);
    box.addEventListener("paste", (event) => this.#take(event, event.clipboardData?.getData("text/plain")));
    box.addEventListener("drop", (event) => {
      const text = event.dataTransfer?.getData("text/plain") ?? "";
      if (text.includes("\r") || text.length > SCREEN_UNITS) this.#insert(event, text);
    });
    box.addEventListener("beforeinput", (event) => {
      this.#isPartialEdit = !this.#isAllSelected();
      this.#keepsTail = this.#isPartialEdit || event.inputType.startsWith("history");
      if (event.inputType === "insertText" && event.data) this.#take(event, event.data);
    });
    box.addEventListener("input", (event) => this.#read(/** @type {InputEvent} */ (event)));
    // With everything selected, copying takes what the textarea cannot hold too.
    box.addEventListener("copy", (event) => this.#copyWhole(event));
    box.addEventListener("cut", (event) => {
      if (this.#copyWhole(event) && !box.readOnly) this.#insert(event, "");
    });
  }

  get text() {
    return this.#head + this.#tail;
  }

  /** @returns {GoText} */
  forGo() {
    const bytes = this.#bytes;
    if (bytes) return { shown: '""', size: bytes.length, whole: { bytes }, isBytes: true };
    const text = this.text;
    return { shown: JSON.stringify(this.#head), size: text.length, whole: this.#tail ? { text } : undefined };
  }

  /** @param {Held} held */
  show(held) {
    this.#hold(held.bytes ? "" : textOf(held));
    this.#bytes = held.bytes;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  select(start, end) {
    const shown = (/** @type {number} */ offset) => asShown(this.#head.slice(0, offset)).length;
    this.#box.setSelectionRange(shown(start), shown(end));
    this.#box.focus();
  }

  /** @param {string} text */
  #hold(text) {
    let cut = SCREEN_UNITS;
    if (/^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(cut - 1, cut + 1))) cut--;
    [this.#head, this.#tail, this.#bytes] = [text.slice(0, cut), text.slice(cut), undefined];
    const shown = asShown(this.#head);
    if (this.#box.value !== shown) this.#box.value = shown;
  }

  #isAllSelected() {
    return this.#box.selectionEnd - this.#box.selectionStart === this.#box.value.length;
  }

  /** @param {ClipboardEvent} event */
  #copyWhole(event) {
    if (!this.#isAllSelected() || this.text === this.#box.value) return false;
    event.clipboardData?.setData("text/plain", this.text);
    event.preventDefault();
    return true;
  }

  /**
   * The offset in the head of an offset in the textarea.
   * @param {number} shown
   */
  #offset(shown) {
    let offset = 0;
    while (shown-- > 0) offset += this.#head.startsWith("\r\n", offset) ? 2 : 1;
    return offset;
  }

  /**
   * Lets the browser insert what is small, which keeps its own undo working.
   * @param {Event} event
   * @param {string} [text]
   */
  #take(event, text) {
    if (!text) return;
    if (text.length > SCREEN_UNITS || !event.isTrusted) this.#insert(event, text);
    else if (text.includes("\r")) this.#pasting = { start: this.#box.selectionStart, end: this.#box.selectionEnd, text };
  }

  /**
   * @param {Event} event
   * @param {string} text
   */
  #insert(event, text) {
    event.preventDefault();
    if (this.#box.readOnly) return;
    const before = this.#head.slice(0, this.#offset(this.#box.selectionStart));
    const after = this.#isAllSelected() ? "" : this.#head.slice(this.#offset(this.#box.selectionEnd)) + this.#tail;
    const whole = before + text + after;
    if (isTooLarge(whole)) return this.#onTooLarge();
    this.#hold(whole);
    if (this.#tail) {
      this.#showStartSoon();
    } else {
      const caret = asShown(before + text).length;
      this.#box.setSelectionRange(caret, caret);
    }
    this.#onChange(true);
  }

  /** Moving the caret forces a layout, which would lengthen the paste's own task. */
  #showStartSoon() {
    const head = this.#head;
    requestAnimationFrame(() => {
      const isUntouched = this.#head === head && this.#box.selectionStart === this.#box.value.length;
      if (isUntouched) this.#box.setSelectionRange(0, 0);
    });
  }

  /** @param {InputEvent} event */
  #read(event) {
    const value = this.#box.value;
    const tail = this.#keepsTail ? this.#tail : "";
    const isReplacement = Boolean(this.#bytes) || tail !== this.#tail;
    const head = this.#edited(value);
    this.#keepsTail = this.#isPartialEdit = false;
    this.#pasting = undefined;
    if (isTooLarge(head + tail)) {
      this.#box.value = asShown(this.#head);
      return this.#onTooLarge();
    }
    // The head may outgrow the screen a little, since cutting it would move the caret.
    if (value.length > 2 * SCREEN_UNITS && !event.isComposing) this.#hold(head + tail);
    else [this.#head, this.#tail, this.#bytes] = [head, tail, undefined];
    this.#onChange(isReplacement);
  }

  /**
   * Carries an edit of the textarea over to the head, whose line ends it keeps.
   * @param {string} value
   */
  #edited(value) {
    /** @type {(start: number, end: number, text: string) => string} */
    const splice = (start, end, text) => this.#head.slice(0, this.#offset(start)) + text + this.#head.slice(this.#offset(end));
    const pasted = this.#pasting && splice(this.#pasting.start, this.#pasting.end, this.#pasting.text);
    if (pasted && asShown(pasted) === value) return pasted;
    if (!this.#head.includes("\r") || !this.#isPartialEdit) return value;

    const old = asShown(this.#head);
    let suffix = 0; // the caret stands at the end of the edit
    while (suffix < Math.min(old.length, value.length - this.#box.selectionEnd) && old.at(-1 - suffix) === value.at(-1 - suffix)) suffix++;
    let prefix = 0;
    while (prefix < Math.min(old.length, value.length) - suffix && old[prefix] === value[prefix]) prefix++;
    const head = splice(prefix, old.length - suffix, value.slice(prefix, value.length - suffix));
    return asShown(head) === value ? head : value;
  }
}
