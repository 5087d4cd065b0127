export const SCREEN_UNITS = 16000;
export const MAX_INPUT_BYTES = 32 << 20;

/** Keeps a leading U+FEFF, which a plain TextDecoder drops. */
export class ExactDecoder extends TextDecoder {
  constructor() {
    super("utf-8", { ignoreBOM: true });
  }
}

export const decoder = new ExactDecoder();

/** @param {string} text */
export function isTooLarge(text) {
  return text.length > MAX_INPUT_BYTES || (text.length * 3 > MAX_INPUT_BYTES && new Blob([text]).size > MAX_INPUT_BYTES);
}

/** @param {string} text */
export function isWellFormed(text) {
  return text.isWellFormed?.() ?? !/\p{Surrogate}/u.test(text);
}

/**
 * @param {Held} held
 * @returns {string}
 */
export function textOf(held) {
  return held.text ?? (held.json ? JSON.parse(held.json) : decoder.decode(held.utf8));
}
