// Placing a run of combining marks takes a browser time by the square of its length, a second
// for a screenful. While a text has such a run, the style sheet leaves marks unplaced.

import { setFlag } from "./dom.js";

/** @type {Set<string>} */
const stackedFields = new Set();

/** @param {string} text */
export const hasStackedMarks = (text) => /\p{M}{100}/u.test(text);

/**
 * Call before the text is laid out.
 * @param {string} field
 * @param {boolean} isStacked
 */
export function noteStackedMarks(field, isStacked) {
  stackedFields[isStacked ? "add" : "delete"](field);
  setFlag("stacked", stackedFields.size ? "" : undefined);
}
