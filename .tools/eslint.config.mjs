import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { browsers } from "./support.mjs";

export default [
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc knows the browser's globals, and checks this
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // A user's text must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  { ...compat.configs["flat/recommended"], files: ["web/js/*.js"], settings: { browsers, lintAllEsApis: true } },
  {
    files: ["web/js/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
