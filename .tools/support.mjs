// Asks MDN's compatibility data about the browsers of web/browserslist.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const browsers = readFileSync(new URL("../web/browserslist", import.meta.url), "utf8").match(/^\w+ [\d.]+$/gm);

/** @type {(version: string | false | undefined, oldest: string) => boolean} */
const isReached = (version, oldest) => /\d/.test(version) && version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/**
 * The supported browsers that lack a feature, or have it only under another name or behind a flag.
 * @param {import("@mdn/browser-compat-data").Identifier | undefined} feature
 */
export function lacking(feature) {
  return browsers.filter((browser) => {
    const [name, oldest] = browser.toLowerCase().split(" ");
    const spans = feature?.__compat?.support[name];
    return spans && ![spans].flat().some((span) =>
      isReached(span.version_added, oldest) && !isReached(span.version_removed, oldest) && !span.flags && !span.prefix && !span.alternative_name);
  });
}
