const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {CanvasRenderingContext2D | null | undefined} */
let brush;

/**
 * Reads any CSS colour by painting it.
 * @param {string} color
 * @returns {boolean | undefined} undefined if it is mostly transparent
 */
function isDark(color) {
  if (color === "rgba(0, 0, 0, 0)") return undefined;
  brush ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!brush) return undefined;
  brush.clearRect(0, 0, 1, 1);
  brush.fillStyle = color;
  brush.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = brush.getImageData(0, 0, 1, 1).data;
  return alpha < 128 ? undefined : 0.3 * red + 0.59 * green + 0.11 * blue < 128;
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
