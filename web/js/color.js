/** @type {CanvasRenderingContext2D | null | undefined} */
let brush;

/**
 * Reads any CSS colour by painting it.
 * @param {string} color
 * @returns {number[] | undefined} red, green and blue, or undefined if it is mostly transparent
 */
export function channelsOf(color) {
  if (color === "rgba(0, 0, 0, 0)") return undefined;
  brush ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!brush) return undefined;
  brush.clearRect(0, 0, 1, 1);
  brush.fillStyle = color;
  brush.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = brush.getImageData(0, 0, 1, 1).data;
  return alpha < 128 ? undefined : [red, green, blue];
}
