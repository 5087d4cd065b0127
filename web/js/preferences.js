import { find, flags, replaceKeepingFocus } from "./dom.js";

const THEMES = ["auto", "light", "dark"];

/**
 * Switches the language in place. The shell carries each language in a template.
 * @param {import("./shell.js").Shell} shell
 * @param {string} lang
 */
export function setLanguage(shell, lang) {
  const root = document.documentElement;
  const template = [...document.querySelectorAll("template")].find((candidate) => candidate.lang === lang);
  if (!template || lang === root.lang) return;
  // The template gives its content to the page, and keeps the page's in exchange.
  for (const stored of template.content.querySelectorAll("[data-slot]")) {
    const slot = find(`[data-slot="${stored.getAttribute("data-slot")}"]`);
    if (slot.firstElementChild?.hasAttribute("data-live")) continue;
    const leaving = [...slot.childNodes];
    replaceKeepingFocus(slot, [...stored.childNodes]);
    stored.replaceChildren(...leaving);
  }
  const box = /** @type {HTMLTextAreaElement} */ (find("#input"));
  [root.lang, template.lang] = [lang, root.lang];
  [document.title, template.title] = [template.title, document.title];
  [box.placeholder, template.dataset.placeholder] = [template.dataset.placeholder ?? "", box.placeholder];
  shell.page.act("lang", lang, '""');
}

/** @param {string | null | undefined} theme */
export function setTheme(theme) {
  flags().theme = theme && THEMES.includes(theme) ? theme : "auto";
}

/**
 * Reads or writes one of the two things that are stored. Storage may be blocked.
 * @param {"lang" | "theme"} name
 * @param {string} [value]
 */
function stored(name, value) {
  try {
    if (value) localStorage.setItem(`pratishat.${name}`, value);
    return localStorage.getItem(`pratishat.${name}`);
  } catch {
    return null;
  }
}

/** @param {import("./shell.js").Shell} shell */
export function listenToPreferences(shell) {
  setTheme(stored("theme"));
  // hi.html is a choice in itself; the default page follows the stored one.
  if (stored("lang") === "hi") setLanguage(shell, "hi");

  document.addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest("#language, #theme");
    if (control instanceof HTMLAnchorElement) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      stored("lang", control.hreflang);
      setLanguage(shell, control.hreflang);
      if (flags().wasm) history.replaceState(null, "", control.href); // so that reloading keeps it
    } else if (control) {
      setTheme(THEMES[(THEMES.indexOf(flags().theme ?? "") + 1) % THEMES.length]);
      stored("theme", flags().theme);
    }
  });
}
