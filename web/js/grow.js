// Makes text boxes as tall as their text, in browsers that lack field-sizing.

/** Call after drawing. It measures in the next frame, whose layout is due anyway. */
export const growBoxes = globalThis.document && !CSS.supports("field-sizing", "content") ? growByScript() : () => {};

function growByScript() {
  /** @type {WeakMap<Element, string>} what each box was last fitted to */
  const fitted = new WeakMap();
  let request = 0;

  /** @param {HTMLTextAreaElement} box */
  const stateOf = (box) => `${box.offsetWidth} ${box.value || box.placeholder}`;

  function fit() {
    const all = /** @type {NodeListOf<HTMLTextAreaElement>} */ (document.querySelectorAll("textarea:not(.box)"));
    const boxes = [...all].filter((box) => box.offsetWidth && fitted.get(box) !== stateOf(box));
    if (!boxes.length) return;
    // A box must shrink to be measured, and the page must not scroll for that.
    document.body.style.minHeight = `${document.body.offsetHeight}px`;
    // All writes, then all reads: a table of parameters takes one layout, not one for each box.
    for (const box of boxes) box.style.cssText = "height:0;overflow:hidden";
    const heights = boxes.map((box) => box.scrollHeight + 2 * box.clientTop);
    boxes.forEach((box, i) => (box.style.cssText = `height:${heights[i]}px`));
    document.body.style.minHeight = "";
    for (const box of boxes) fitted.set(box, stateOf(box));
  }

  function schedule() {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(fit);
  }
  addEventListener("resize", schedule);
  return schedule;
}
