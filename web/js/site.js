// Where the site's other files are. Hosts that tidy addresses may serve a page from outside its folder.

import { flags } from "./dom.js";

const arrival = new URL(location.href);
const beside = new URL(".", arrival.protocol === "blob:" ? "file:///" : arrival).href; // a worker has no folder

/** @type {string | undefined} */
let found;

/** The folders that the site may be in, the likelier first. */
export function possibleFolders() {
  const stem = flags().page?.replace(".html", "");
  const { origin, pathname } = arrival;
  if (pathname.endsWith(`/${stem}/`)) return [new URL("..", beside).href, beside];
  if (stem === "index" && !/(\/|\/index|\.html?)$/i.test(pathname)) return [`${origin}${pathname}/`, beside];
  return [beside];
}

/** @param {string} folder where the wasm turned out to be */
export function settleIn(folder) {
  found = folder;
  for (const link of document.querySelectorAll("link[rel=manifest]")) {
    if (folder !== beside) link.setAttribute("href", inSite("manifest.webmanifest"));
  }
}

/** @param {string} name */
export const inSite = (name) => new URL(name, found ?? possibleFolders()[0]).href;

/** The page's address, without its fragment, as one from which its relative links work. */
export function ownAddress() {
  if (inSite(".") === beside) return arrival.href.split("#")[0];
  return inSite(flags().page?.replace("index.html", "") || ".") + arrival.search;
}
