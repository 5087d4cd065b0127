import { textOf } from "./text.js";

/**
 * @param {Held} held
 * @returns {Promise<boolean>}
 */
export async function copy(held) {
  const text = textOf(held);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/**
 * The old way still works on plain http and in a frame without the permission.
 * @param {string} text
 */
function copyByCommand(text) {
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
    isCopied = true;
  };
  document.addEventListener("copy", fill, true);
  document.execCommand("copy");
  document.removeEventListener("copy", fill, true);
  return isCopied;
}

/**
 * @param {Held} held
 * @param {string} name
 */
export function save(held, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([held.bytes ?? held.utf8 ?? textOf(held)], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
