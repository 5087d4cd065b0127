import { flags } from "./dom.js";
import { inSite, ownAddress } from "./site.js";

/** Opens share links, and keeps the tab at an address where one can arrive without harm. */
export class Address {
  #page;
  /** the page of the language that was chosen, where the tab is while it has no text */
  #home = "";
  #openedLink = "";

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
    addEventListener("hashchange", () => this.openLink());
  }

  openLink() {
    if (!/[#&]v=/.test(location.hash)) return;
    this.#openedLink = location.hash;
    this.#page.send({ action: "link", arg: location.hash.slice(1) });
  }

  /** @param {string} address */
  moveTo(address) {
    if (flags().wasm) this.#home = address; // the single file has no other pages
  }

  /** @param {string} lang which a reload keeps, wherever the tab is */
  update(lang) {
    // Share links name index.html. From any other address the browser would load
    // the page afresh to open one, and the text is stored nowhere.
    const address = this.#page.hasText && flags().wasm ? inSite("index.html") : this.#home || ownAddress();
    // A link stays until Go has it, so that a failed start does not lose it.
    const isTaken = this.#page.isGoRunning && location.hash === this.#openedLink;
    const wanted = address + (isTaken ? "" : location.hash);
    if (isTaken) this.#openedLink = "";
    if (wanted !== location.href || history.state?.lang !== lang) history.replaceState({ lang }, "", wanted);
  }
}
