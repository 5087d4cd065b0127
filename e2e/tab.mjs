import assert from "node:assert/strict";
import { eventually } from "./eventually.mjs";

/** @typedef {{name: string, send: (command: string, parameters: object) => Promise<any>}} Driver */

/** WebDriver's codes for the keys that write nothing. */
export const keys = { end: "\ue010", control: "\ue009" };

/** What a user does, in any browser that speaks WebDriver. */
export class Tab {
  #send;

  /** @param {Driver} driver */
  constructor({ send }) {
    this.#send = send;
  }

  /** @param {string} url */
  navigate(url) {
    return this.#send("Navigate", { url });
  }

  /**
   * Waits until Go runs.
   * @param {string} url
   */
  async open(url) {
    await this.navigate(url);
    await this.waitUntilReady();
  }

  waitUntilReady() {
    return this.expect("document.documentElement.dataset.state", "ready");
  }

  /** @param {string} expression in which $ finds an element */
  evaluate(expression) {
    return this.#send("ExecuteScript", { script: `const $ = (selector) => document.querySelector(selector); return ${expression};`, args: [], sandbox: null });
  }

  /**
   * @param {string} expression
   * @param {unknown} want
   */
  expect(expression, want) {
    return eventually(async () => assert.deepEqual({ [expression]: await this.evaluate(expression) }, { [expression]: want }));
  }

  /** @param {string} want */
  expectOutput(want) {
    return this.expect('$("#output").textContent', want);
  }

  /** @param {string} selector */
  async click(selector) {
    const element = `$(${JSON.stringify(selector)})`;
    await this.expect(`${element}?.offsetWidth > 0`, true);
    const origin = await this.evaluate(`(${element}.scrollIntoView({block: "center"}), ${element})`);
    const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.#send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** @param {string} text goes to what has the focus */
  async type(text) {
    await this.#keys([...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]));
  }

  /** @param {string} value */
  async pressWithControl(value) {
    await this.#keys([{ type: "keyDown", value: keys.control }, { type: "keyDown", value }, { type: "keyUp", value }, { type: "keyUp", value: keys.control }]);
  }

  /** @param {object[]} actions */
  #keys(actions) {
    return this.#send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Sends what follows to the page's widget, once Go runs in it. */
  enterWidget() {
    return eventually(async () => {
      await this.leaveWidget();
      const frame = await this.evaluate('$("url-encoder").shadowRoot.querySelector("iframe")');
      await this.#send("SwitchToFrame", { id: frame, element: Object.values(frame)[0] }); // Firefox 115 reads only element
      assert.equal(await this.evaluate("document.documentElement.dataset.state"), "ready");
    });
  }

  leaveWidget() {
    return this.#send("SwitchToFrame", { id: null });
  }
}
