import { copy, save } from "./clipboard.js";
import { find } from "./dom.js";

/**
 * Stands in for Go until it runs. It answers only what the browser's own
 * encodeURIComponent answers alike, and keeps every other wish for later.
 */
export class Early {
  /** @type {((go: GoPage) => void)[]} */
  #waiting = [];
  /** @type {((go: GoPage) => void) | undefined} */
  #newInput;
  #chosen = { op: "encode", mode: "component" };
  #field;

  /** @param {import("./field.js").Field} field */
  constructor(field) {
    this.#field = field;
  }

  /** @type {GoPage["act"]} */
  act(name, arg, value) {
    const text = find("#output").textContent;
    const replay = (/** @type {GoPage} */ go) => go.act(name, arg, value);
    if (name === "copy" || name === "download") {
      if (text) (name === "copy" ? copy : save)({ text }, "pratishat-encode.txt");
      return;
    }
    if (name === "example" || name === "link") {
      this.#newInput = replay;
    } else if (name === "clear") {
      this.#field.show({ text: "" });
      this.#newInput = undefined;
    } else {
      this.#waiting.push(replay);
    }
    if (name === "op" || name === "mode") this.#chosen[name] = arg;
    if (name === "configure") {
      const fields = new URLSearchParams(arg);
      this.#chosen = { op: fields.get("op") || "encode", mode: fields.get("mode") || "component" };
      if (["charset", "newline", "lines"].some((option) => fields.has(option))) this.#chosen.mode = "";
    }
    this.draw();
  }

  typed() {
    this.#newInput = undefined;
    this.draw();
  }

  /** @type {GoPage["file"]} */
  file(name, bytes) {
    this.#newInput = (go) => go.file(name, bytes);
    this.draw();
  }

  /** @type {GoPage["refuse"]} */
  refuse(id) {
    this.#waiting.push((go) => go.refuse(id));
  }

  draw() {
    const { op, mode } = this.#chosen;
    const canAnswer = op === "encode" && mode === "component" && !this.#newInput && !this.#field.forGo().whole;
    const answer = canAnswer ? encodeURIComponent(this.#field.text.replace(/\p{Surrogate}/gu, "\ufffd")) : "";
    find("#output").textContent = answer;
    for (const id of ["#copy", "#download"]) find(id).setAttribute("aria-disabled", String(!answer));
    for (const [kind, value] of Object.entries(this.#chosen)) {
      for (const button of document.querySelectorAll(`[data-${kind}]`)) {
        button.setAttribute("aria-pressed", String(button.getAttribute(`data-${kind}`) === value));
      }
    }
  }

  /** @param {GoPage} go */
  handOver(go) {
    go.typed(this.#field.forGo(), false);
    for (const replay of this.#waiting.splice(0)) replay(go);
    this.#newInput?.(go);
    this.#newInput = undefined;
  }
}
