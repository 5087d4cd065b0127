import { find } from "./dom.js";
import { MAX_INPUT_BYTES } from "./text.js";

/**
 * Passes what the user does to Go. A control names its action in data-act and data-arg.
 * @param {() => GoPage} page
 */
export function listenToControls(page) {
  const picker = /** @type {HTMLInputElement} */ (find("#file"));
  /** @type {(event: Event, selector: string) => HTMLElement | null} */
  const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

  document.addEventListener("click", (event) => {
    const button = closest(event, "button[data-act]");
    if (!button) return;
    const { act = "", arg = "" } = button.dataset;
    if (act === "open") return picker.click();
    page().act(act, arg, '""');
    if (button.closest("#guide")) {
      find("#tool").scrollIntoView();
      find("#input").focus({ preventScroll: true });
    }
  });

  for (const [type, selector] of [["input", "textarea[data-act]"], ["change", "select[data-act], input[data-act]"]]) {
    document.addEventListener(type, (event) => {
      const control = /** @type {HTMLInputElement | null} */ (closest(event, selector));
      if (!control) return;
      const value = control.type === "checkbox" ? String(control.checked) : control.value;
      page().act(control.dataset.act ?? "", control.dataset.arg ?? "", JSON.stringify(value));
    });
  }

  let pointed = "";
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, (event) => {
      const point = closest(event, "[data-point]")?.dataset.point ?? "";
      if (point !== pointed) page().act("point", (pointed = point), '""');
    });
  }

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    // UTF-16 may take two bytes for each one of UTF-8, and two for its mark.
    if (file.size > 2 * MAX_INPUT_BYTES + 2) return page().refuse("too-large");
    const bytes = await file.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => null);
    if (bytes) page().file(file.name, { shown: '""', size: bytes.length, whole: { bytes }, isBytes: true });
    else page().refuse("file");
  }
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") open(event.dataTransfer.files[0]);
    });
  }
}
