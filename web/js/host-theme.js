import { channelsOf } from "./color.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {string} color
 * @returns {boolean | undefined} undefined if it is mostly transparent
 */
function isDark(color) {
  const channels = channelsOf(color);
  return channels && 0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2] < 128;
}

/**
 * Every site names its themes differently, so this looks at the colours themselves.
 * @param {Element} element
 */
export function hostTheme(element) {
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    const dark = isDark(getComputedStyle(parent).backgroundColor);
    if (dark !== undefined) return dark ? "dark" : "light";
  }
  const { color, colorScheme } = getComputedStyle(element);
  const isSchemeDark = colorScheme.includes("dark") && (prefersDark.matches || !colorScheme.includes("light"));
  return isSchemeDark || isDark(color) === false ? "dark" : "light";
}

/**
 * Calls back whenever the theme around an element may have changed.
 * @param {Element} element
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function watchTheme(element, onChange, signal) {
  const observer = new MutationObserver(onChange);
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    observer.observe(parent, { attributes: true });
  }
  observer.observe(document.head, { childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
  prefersDark.addEventListener("change", onChange, { signal });
  for (const type of ["transitionend", "load"]) document.addEventListener(type, onChange, { signal, capture: true });
}
