// The host page's half of sharing one download among its widgets; lending.js is the frames'.

/**
 * @typedef {(mayBorrow: boolean) => void} Starter tells a frame to get the wasm
 * @type {Map<object, Starter>}
 */
const waiting = new Map();
/** @type {Set<object>} */
const lenders = new Set();
/** @type {object | undefined} */
let downloader;

/**
 * @param {object} widget
 * @param {Starter} start
 */
export function awaitTurn(widget, start) {
  waiting.set(widget, start);
  advance();
}

/**
 * @param {object} widget
 * @param {boolean} canLend false if it failed or left
 */
export function endTurn(widget, canLend) {
  waiting.delete(widget);
  lenders[canLend ? "add" : "delete"](widget);
  if (downloader === widget) downloader = undefined;
  advance();
}

function advance() {
  for (const [widget, start] of waiting) {
    if (!lenders.size && downloader) return;
    if (!lenders.size) downloader = widget;
    waiting.delete(widget);
    start(lenders.size > 0);
  }
}
