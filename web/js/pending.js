import { earlyAnswer } from "./early-answer.js";
import { NO_TEXT, textOf } from "./held.js";
import { outline } from "./outline.js";

/** @type {(text: SessionText) => FieldState} */
const fieldOf = (text) => ({ text, selection: [text.head.length, text.head.length] });

/**
 * Holds the request until Go runs, with its earlier forms so that Undo works
 * meanwhile. Nothing is queued: it does a thing now, or its control is disabled.
 */
export class Pending {
  /** @type {PendingRequest[]} */
  steps;
  present = 0;
  run = "";
  lang = document.documentElement.lang;
  readOnly = false;
  isMoreOpen = false;
  copied = "";
  /** @type {{key: string, args?: string[]} | undefined} */
  notice;

  /** @type {Effect[]} */
  #effects = [];
  /** @type {Span | undefined} where the last edit left off */
  #caret;

  /**
   * @param {Record<string, string>} fields
   * @param {SessionText} input
   * @param {SessionText} expected
   */
  constructor(fields, input, expected) {
    this.steps = [{ fields: {}, modes: {}, input: fieldOf(input), expected: fieldOf(expected) }];
    this.#choose(fields);
  }

  get request() {
    return this.steps[this.present];
  }

  /**
   * Whether a control works now.
   * @param {string} action
   * @param {string} [arg]
   */
  can(action, arg) {
    if (action === "copy" || action === "download") return Boolean(earlyAnswer(this.request));
    if (action === "copy-link" || action === "download-link") return this.request.input.text.size > 0;
    if (action === "toggle") return arg === "more";
    if (this.readOnly && ["edit", "field", "clear", "undo", "redo", "example", "link", "file", "open"].includes(action)) return false;
    if (action === "undo") return this.present > 0;
    if (action === "redo") return this.present < this.steps.length - 1;
    if (action === "clear" && this.request.fields.op === "build") return false; // only Go knows which fields that means
    if (action === "clear") return this.request.input.text.size > 0 || Boolean(this.request.fileName);
    return action === "open" || Object.hasOwn(this.#actions, action);
  }

  /**
   * @param {PageEvent} event
   * @returns {Frame}
   */
  handle(event) {
    const { action, arg = "", selections } = event;
    if (selections?.input) this.#change({ input: { ...this.request.input, selection: selections.input } });
    const before = this.request.input;
    if (this.can(action, arg)) {
      if (!["lang", "configure", "toggle", "settle"].includes(action)) [this.notice, this.copied] = [undefined, ""];
      this.#actions[action](arg, event);
    }
    const { input, fields } = this.request;
    return {
      fields: input === before || input === event.edit ? {} : { input },
      effects: this.#effects.splice(0),
      held: this.steps.flatMap((step) => [step.input.text.id ?? 0, step.expected.text.id ?? 0, step.fileBytes?.id ?? 0]),
      request: { ...fields, lang: this.lang },
      readOnly: this.readOnly, canUndo: this.can("undo"), canRedo: this.can("redo"),
      focus: action === "clear" ? "#input" : undefined,
    };
  }

  /** @type {Record<string, (arg: string, event: PageEvent) => void>} */
  #actions = {
    op: (op) => this.#turnTo(op),
    mode: (mode) => this.#choose({ op: this.request.fields.op, mode }),
    lang: (lang) => (this.lang = lang),
    toggle: () => (this.isMoreOpen = !this.isMoreOpen),
    refuse: (key) => (this.notice = { key }),

    edit: (_, { edit }) => this.#edit(/** @type {Edit} */ (edit)),
    field: (name, { value = "", run = "" }) => this.#type(name, value, run),
    clear: () => this.#replace(fieldOf(NO_TEXT)),
    undo: () => ([this.present, this.run] = [this.present - 1, ""]),
    redo: () => ([this.present, this.run] = [this.present + 1, ""]),
    example: (form) => this.#load(form),
    link: (form) => (new URLSearchParams(form).get("v") === "1" ? this.#load(form) : (this.notice = { key: "notice.link-version" })),
    file: (fileName, { text: fileBytes, value }) => {
      if (this.request.fileName) this.notice = { key: "notice.file-overtaken", args: [this.request.fileName] };
      this.#change({ fileName, fileBytes });
      if (Number(value) > 1) this.notice = { key: "notice.one-file", args: [String(value), fileName] };
    },

    configure: (form) => {
      const { readonly, ...fields } = Object.fromEntries(new URLSearchParams(form));
      this.readOnly = readonly === "true";
      if ("op" in fields || "mode" in fields) this.#choose(fields);
    },
    value: (_, { text = NO_TEXT }) => (this.steps.length > 1 ? this.#replace(fieldOf(text)) : this.#change({ input: fieldOf(text) })),
    values: (values) => {
      const changes = { fields: { ...this.request.fields, values }, typed: {} };
      if (this.steps.length > 1) this.#step(changes);
      else this.#change(changes);
    },

    copy: () => this.#effects.push({ kind: "copy", text: this.#answer(), name: "copy" }),
    download: () => this.#effects.push({ kind: "download", text: this.#answer(), name: `pratishat-${this.request.fields.op}.txt` }),
    "copy-link": () => this.#effects.push({ kind: "copy", text: this.request.input.text, name: "copy-link" }),
    "download-link": () => this.#effects.push({ kind: "download", text: this.request.input.text, name: "pratishat-link.txt" }),
    copied: (name, { value }) => (value === "true" ? (this.copied = name) : (this.notice = { key: "notice.copy-failed" })),
    settle: () => (this.copied = ""),
  };

  #answer() {
    const head = earlyAnswer(this.request) ?? "";
    return { head, size: head.length };
  }

  /** @param {Partial<PendingRequest>} changes */
  #change(changes) {
    this.steps[this.present] = { ...this.request, ...changes };
  }

  /** @param {Partial<PendingRequest>} changes */
  #step(changes) {
    const { fileName } = this.request;
    if (fileName) this.notice = { key: "notice.file-overtaken", args: [fileName] };
    this.#change({ fileName: undefined, fileBytes: undefined });
    this.steps.splice(this.present + 1, Infinity, { ...this.request, link: undefined, ...changes });
    [this.present, this.run] = [this.present + 1, ""];
  }

  /** @param {FieldState} input */
  #replace(input) {
    const { fields } = this.request;
    // A link's charset goes with its text.
    this.#step({ input, fields: "v" in fields ? { ...fields, charset: "" } : fields });
  }

  /** @param {Edit} edit */
  #edit(edit) {
    const { input, fileName } = this.request;
    const goesOn = edit.run && edit.run === this.run && !fileName && (edit.isContinued || String(this.#caret) === String(input.selection));
    if (goesOn) this.#change({ input: edit });
    else if (edit.isReplacement) this.#replace(edit);
    else this.#step({ input: edit });
    [this.run, this.#caret] = [edit.run, edit.selection];
  }

  /**
   * @param {string} name of one of Build's fields
   * @param {string} value
   * @param {string} run
   */
  #type(name, value, run) {
    if (value.length > outline().screenUnits) return void (this.notice = { key: "notice.too-long-for-field" });
    const typed = { ...this.request.typed, [name]: value };
    if (run && this.run === `${name} ${run}`) this.#change({ typed });
    else this.#step({ typed });
    this.run = `${name} ${run}`;
  }

  /** @param {string} form */
  #load(form) {
    const { input = "", expected = "", ...fields } = Object.fromEntries(new URLSearchParams(form));
    this.#step({ fields: {}, typed: {}, input: fieldOf(textOf(input)), expected: fieldOf(textOf(expected)), link: form });
    this.#choose(fields);
  }

  /** @param {string} op */
  #turnTo(op) {
    const { modes, fields } = this.request;
    this.#choose({ op, mode: modes[op] ?? (outline().ops[op].modes.includes(fields.mode) ? fields.mode : "") });
  }

  /**
   * Go judges the values, and says so if it does not know one.
   * @param {Record<string, string>} fields
   */
  #choose(fields) {
    const op = fields.op || "encode";
    const mode = fields.mode || (outline().ops[op]?.modes[0] ?? "");
    this.#change({ fields: { ...this.request.fields, ...fields, op, mode }, modes: { ...this.request.modes, [op]: mode } });
    this.run = "";
  }
}
