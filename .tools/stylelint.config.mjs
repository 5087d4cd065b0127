import { browsers, data, lacking } from "./support.mjs";

// Features that a supported browser lacks, and why they may be used.
const allowed = [
  // esbuild adds the prefix.
  "properties.mask", "properties.text-size-adjust",
  // They have a fallback.
  "properties.field-sizing", "properties.scrollbar-gutter",
  // The browser's own look will do.
  "properties.accent-color", "properties.forced-color-adjust", "properties.scrollbar-color", "properties.scrollbar-width",
  // Each engine has its own.
  "selectors.-moz-progress-bar", "selectors.-webkit-progress-bar", "selectors.-webkit-progress-value",
];

// The plugin has fixed lists of functions and keywords, without light-dark() for one. These two follow the data.
function missingFunctions(features) {
  return Object.entries(features).filter(([name]) => name !== "__compat").flatMap(([name, feature]) => {
    const isFunction = feature.__compat?.description === `<code>${name}()</code>`;
    return isFunction && lacking(feature).length ? [name] : missingFunctions(feature);
  });
}

function missingKeywords() {
  const properties = Object.entries(data.css.properties).filter(([name]) => !allowed.includes(`properties.${name}`));
  return Object.fromEntries(properties.map(([name, values]) => [name, Object.keys(values).filter((value) => lacking(values[value]).length)]));
}

const keywords = missingKeywords();
if (lacking(data.css.properties.content.alt_text).length) keywords.content.push(/"\s*\/\s*"/);

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist: browsers, allow: { features: allowed, prefix: false } }],
    "function-disallowed-list": missingFunctions(data.css.types),
    "declaration-property-value-disallowed-list": keywords,
  },
};
