import { flags } from "./dom.js";
import { matchLanguage } from "./language.js";

const THEMES = ["auto", "light", "dark"];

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

/**
 * @param {Send} send
 * @param {import("./address.js").Address} address
 */
export function listenToPreferences(send, address) {
  setTheme(stored("theme"));
  // Another language's page is a choice in itself; the default page follows the stored one.
  const lang = matchLanguage(flags().page?.replace(".html", "")) ?? document.documentElement.lang;
  const wanted = lang === flags().defaultLang ? (history.state?.lang ?? stored("lang")) : lang;
  send({ action: "lang", arg: matchLanguage(wanted) ?? lang });

  document.addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest("header a[hreflang], #theme");
    if (control instanceof HTMLAnchorElement) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      stored("lang", control.hreflang);
      address.moveTo(control.href);
      send({ action: "lang", arg: control.hreflang });
    } else if (control) {
      setTheme(THEMES[(THEMES.indexOf(flags().theme ?? "") + 1) % THEMES.length]);
      stored("theme", flags().theme);
    }
  });
}
