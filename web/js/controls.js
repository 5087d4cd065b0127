import { find } from "./dom.js";
import { runOf } from "./field.js";
import { bytesOf } from "./held.js";
import { outline } from "./outline.js";

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * Reports what the user does. A control names its action in data-act and data-arg.
 * @param {Send} send
 */
export function listenToControls(send) {
  listenToButtons(send);
  listenToValues(send);
  listenToFiles(send);
  listenToResults(send);
  keepWhatIsDraggedOut();

  let pointed = "";
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, (event) => {
      const point = closest(event, "[data-point]")?.dataset.point ?? "";
      if (point !== pointed) send({ action: "point", arg: (pointed = point) });
    });
  }
}

/** @param {Send} send */
function listenToButtons(send) {
  let wasOnce = false;
  document.addEventListener("click", (event) => {
    const button = closest(event, "button[data-act]");
    // The second click of a double click would hit whatever took the button's place.
    if (event.detail > 1 && wasOnce) return;
    wasOnce = Boolean(button?.dataset.once);
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    const { act = "", arg = "" } = button.dataset;
    if (act === "open") return find("#file").click();
    send({ action: act, arg });
    if (button.closest("#guide")) {
      find("#tool").scrollIntoView();
      if (act === "example") find("#input").focus({ preventScroll: true });
    }
  });
}

/** @param {Send} send */
function listenToValues(send) {
  for (const [type, selector] of [["input", "textarea[data-act]"], ["change", "select[data-act], input[data-act]"]]) {
    document.addEventListener(type, (event) => {
      const control = /** @type {HTMLInputElement | null} */ (closest(event, selector));
      if (!control || (event instanceof InputEvent && event.inputType.startsWith("history"))) return;
      const value = control.type === "checkbox" ? String(control.checked) : control.value;
      send({ action: control.dataset.act ?? "", arg: control.dataset.arg ?? "", value, run: event instanceof InputEvent ? runOf(event.inputType) : "" });
    });
  }
  document.addEventListener("beforeinput", (event) => {
    if (!closest(event, "textarea[data-act]") || (event.data?.length ?? 0) <= outline().screenUnits) return;
    event.preventDefault();
    send({ action: "refuse", arg: closest(event, ".fields") ? "notice.too-long-for-field" : "notice.too-long-for-row" });
  });
}

/** @param {Send} send */
function listenToFiles(send) {
  const picker = /** @type {HTMLInputElement} */ (find("#file"));
  /** @param {FileList | null} files */
  const open = (files) => {
    if (!files?.length) return;
    if (!find("#input").offsetParent) return send({ action: "refuse", arg: "notice.no-file-here" });
    send({ action: "file", arg: files[0].name, value: String(files.length), text: bytesOf(files[0]) });
  };
  picker.addEventListener("change", () => {
    open(picker.files);
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") open(event.dataTransfer.files);
    });
  }
}

/**
 * Makes a result select and copy as a field does.
 * @param {Send} send
 */
function listenToResults(send) {
  document.addEventListener("keydown", (event) => {
    const box = closest(event, ".verbatim[tabindex]");
    const isA = event.key === "a" || (event.code === "KeyA" && !/^[a-z]$/i.test(event.key));
    if (!box || !isA || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    getSelection()?.selectAllChildren(box);
  });
  document.addEventListener("copy", (event) => {
    // What is on screen may be a preview, or have stretches folded.
    const [action, arg] = whollySelectedResult()?.dataset.copies?.split(" ") ?? [];
    if (!action) return;
    event.preventDefault();
    setTimeout(() => send({ action, arg }));
  });
  document.addEventListener("dragstart", (event) => {
    const box = whollySelectedResult();
    if (!box || (box.textContent?.length ?? 0) < outline().screenUnits - 1 && !box.textContent?.includes("…")) return;
    event.preventDefault();
    send({ action: "refuse", arg: "notice.drag-partial" });
  });
}

function whollySelectedResult() {
  const box = document.activeElement;
  const selected = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0).toString() : "";
  return box instanceof HTMLElement && box.dataset.copies && selected && selected === box.textContent ? box : undefined;
}

/** A drag to another field copies. Taking the text out first would change the rows under the drop. */
function keepWhatIsDraggedOut() {
  /** @type {EventTarget | null} */
  let droppedOn = null;
  document.addEventListener("dragstart", () => (droppedOn = null), true);
  document.addEventListener("drop", (event) => (droppedOn = event.target), true);
  document.addEventListener("beforeinput", (event) => {
    if (event.inputType === "deleteByDrag" && event.target !== droppedOn) event.preventDefault();
  });
}
