import { channelsOf } from "./color.js";

const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];
const READABLE = 4.5; // WCAG 2's contrast for text

/** @param {number[]} channels */
function luminance(channels) {
  const [red, green, blue] = channels.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

/** @type {(a: number[], b: number[]) => number} */
const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

/** @type {(from: number[], to: number[], share: number) => number[]} */
const mix = (from, to, share) => from.map((c, i) => Math.round(c + (to[i] - c) * share));

/** @param {number[]} ground */
const inkOn = (ground) => (contrast(ground, WHITE) >= READABLE ? WHITE : BLACK);

/**
 * Gives the widget its host's colour. Text in that colour is darkened or lightened until it can be read.
 * @param {string | null | undefined} color
 */
export function setAccent(color) {
  const root = document.documentElement;
  root.style.cssText = "";
  const accent = color && CSS.supports("color", color) && channelsOf(color);
  if (!accent) return;
  const ground = channelsOf(getComputedStyle(document.body).backgroundColor) ?? WHITE;
  const tint = mix(ground, accent, 0.16);
  let ink = accent;
  while (contrast(ink, tint) < READABLE && String(ink) !== String(mix(ink, inkOn(tint), 0.1))) ink = mix(ink, inkOn(tint), 0.1);
  for (const [name, channels] of Object.entries({ fill: accent, "on-fill": inkOn(accent), accent: ink, tint })) {
    root.style.setProperty(`--${name}`, `rgb(${channels})`);
  }
}
