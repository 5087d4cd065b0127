// The results that the browser's built-ins give exactly as Go would. A browser test holds the two equal.

import { fieldTexts } from "./early-fields.js";
import { isWellFormed } from "./text.js";

/** @param {string} text */
const strict = (text) => encodeURIComponent(text).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);

/** @type {Record<string, (text: string, request: PendingRequest) => string | undefined>} */
const answers = {
  "encode component": encodeURIComponent,
  "encode strict": strict,
  "encode form": (text) => String(new URLSearchParams({ "": text })).slice("=".length),
  "encode uri": encodeURI,
  "decode component": decodeURIComponent,
  "decode form": (text) => decodeURIComponent(text.replaceAll("+", " ")),
  "decode uri": decodeURI,
  "build template": expand,
};

/**
 * @param {PendingRequest} request
 * @returns {string | undefined}
 */
export function earlyAnswer(request) {
  const { fields: { op, mode, charset, newline, lines, source }, input: { text } } = request;
  const isPlain = (charset || "utf-8") === "utf-8" && (newline || "keep") === "keep" && (lines ?? "false") === "false" &&
    (source || "auto") === "auto";
  if (!isPlain || text.id || (op !== "encode" && !isWellFormed(text.head))) return undefined;
  try {
    return answers[`${op} ${mode}`]?.(text.head.replace(/\p{Surrogate}/gu, "\ufffd"), request);
  } catch { // the built-ins throw at the first fault, and only Go can go past it
    return undefined;
  }
}

/**
 * Expands the commonest templates: plain literals, with {a}, {/a}, {?a,b} and {&a} of texts.
 * @param {string} template
 * @param {PendingRequest} request
 */
function expand(template, request) {
  const expression = /\{([/?&]?)(\w+(?:,\w+)*)\}/g;
  const texts = fieldTexts(request);
  const isSimple = /^([\w.~:/?#[\]@!$&'()*+,;=-]|%[\dA-F]{2})*$/i.test(template.replace(expression, "/")) && template.split(/[{,]/).length <= 100;
  if (!texts || !isSimple || [...texts.values()].includes(undefined)) return undefined;
  return template.replace(expression, (_, /** @type {string} */ operator, /** @type {string} */ names) => {
    const isQuery = operator === "?" || operator === "&";
    const written = names.split(",").filter((name) => texts.get(name)).map((name) => (isQuery ? `${name}=` : "") + strict(texts.get(name) ?? ""));
    return written.length ? operator + written.join(isQuery ? "&" : operator || ",") : "";
  });
}
