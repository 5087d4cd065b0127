/**
 * Finds an element that the shell is known to have.
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** The page's state lives in attributes of <html>, where CSS and tests can see it. */
export function flags() {
  return document.documentElement.dataset;
}

/**
 * Writes a flag only if it changed, since that restyles the whole page.
 * @param {string} name
 * @param {string | undefined} value
 */
export function setFlag(name, value) {
  if (value === undefined) delete flags()[name];
  else if (flags()[name] !== value) flags()[name] = value;
}

/**
 * Replaces what an element holds, and gives the focus to the same control again.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function replaceKeepingFocus(parent, children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && parent.contains(focused);
  parent.replaceChildren(...children);
  if (!hadFocus) return;
  const { id, dataset } = focused;
  for (const twin of parent.querySelectorAll("*")) {
    if (!(twin instanceof HTMLElement)) continue;
    if (id ? twin.id === id : dataset.act && twin.dataset.act === dataset.act && twin.dataset.arg === dataset.arg) {
      twin.focus({ preventScroll: true });
      if (twin instanceof HTMLTextAreaElement && focused instanceof HTMLTextAreaElement) {
        twin.value = focused.value;
        twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
      }
    }
  }
}
