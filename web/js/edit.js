// A textarea turns CRLF into LF, and shows only the head of a large text. These
// carry an edit of the textarea over to the text itself.

import { isTooLarge, stringOf, textOf } from "./held.js";
import { outline } from "./outline.js";

// Typing may pass the screen limit by this much, since a cut would take the caret away.
const SLACK_UNITS = 1000;

/** @param {string} text */
export const asShown = (text) => text.replace(/\r\n?/g, "\n");

/** @param {SessionText} text */
export const isPreview = ({ head, size, isBytes }) => !isBytes && head.length < size;

/**
 * The offset in a head of an offset in its textarea.
 * @param {string} head
 * @param {number} shown
 */
export function offsetIn(head, shown) {
  let offset = shown;
  for (let i = head.indexOf("\r\n"); i >= 0 && i < offset; i = head.indexOf("\r\n", i + 2)) offset++;
  return offset;
}

/**
 * Whether a textarea can take an insertion by itself and stay quick.
 * @param {number} length of its value afterwards
 * @param {string} inserted
 */
export function fitsScreen(length, inserted) {
  const { screenUnits } = outline();
  return inserted.length <= screenUnits && length <= screenUnits + SLACK_UNITS;
}

/**
 * Finds what changed between two values. The caret stands at the end of an edit.
 * @param {string} before
 * @param {string} after
 * @param {number} caret
 * @returns {Splice}
 */
export function difference(before, after, caret) {
  let suffix = 0;
  const longestSuffix = Math.min(before.length, after.length - caret);
  while (suffix < longestSuffix && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  let start = 0;
  const longestPrefix = Math.min(before.length, after.length) - suffix;
  while (start < longestPrefix && before[start] === after[start]) start++;
  return { start, end: before.length - suffix, inserted: after.slice(start, after.length - suffix) };
}

/**
 * Writes typed line breaks as the nearest line of the text does.
 * @param {string} head
 * @param {Splice} splice
 * @returns {Splice}
 */
export function withLineEndsOf(head, splice) {
  if (!splice.inserted.includes("\n")) return splice;
  const offset = offsetIn(head, splice.start);
  const lineEnd = head.slice(0, offset).match(/\r\n?|\n/g)?.at(-1) ?? head.slice(offset).match(/\r\n?|\n/)?.[0] ?? "\n";
  return { ...splice, inserted: splice.inserted.replaceAll("\n", lineEnd) };
}

/**
 * @param {SessionText} text
 * @param {Splice} splice in the textarea's offsets
 * @returns {{text: SessionText, caret: number} | {refusal: string}} a refusal is the key of a message
 */
export function spliced(text, { start, end, inserted }) {
  const { head } = text;
  const [from, to] = [offsetIn(head, start), offsetIn(head, end)];
  // There the caret may stand for the cut, or for the real end.
  if (isPreview(text) && to === head.length) return { refusal: "notice.preview-end" };

  const upToCaret = head.slice(0, from) + inserted;
  const whole = upToCaret + stringOf(text).slice(to);
  if (isTooLarge(whole)) return { refusal: "error.too-large" };
  const shown = upToCaret.length + head.length - to;
  const keepsItsHead = fitsScreen(shown, inserted) && shown > outline().screenUnits / 2;
  const edited = textOf(whole, keepsItsHead ? shown : undefined);
  return { text: edited, caret: asShown(edited.head.slice(0, upToCaret.length)).length };
}

/**
 * Gives a control a value. In a box that has or gets the focus, the caret goes to the end of what changed.
 * @param {HTMLTextAreaElement} control
 * @param {string} value
 * @param {string} [focus] a selector
 */
export function write(control, value, focus = ":focus") {
  const { start, inserted } = difference(control.value, value, 0);
  control.value = value;
  if (control.type === "textarea" && control.matches(focus)) control.setSelectionRange(start + inserted.length, start + inserted.length);
}
