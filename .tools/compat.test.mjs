// A check that has lost its data or its list of browsers passes everything. So each must refuse what is too new.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

function refusal(script, args, input) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [`.tools/${script}`, ...args], { input, encoding: "utf8", cwd: new URL("..", import.meta.url) });
  assert.notEqual(status, 0);
  return stdout + stderr;
}

test("stylelint refuses CSS that is too new", () => {
  const css = 'a:has(b) { color: light-dark(#000, #fff); height: 1lh; content: "a" / ""; word-break: auto-phrase; }';
  const said = refusal("node_modules/.bin/stylelint", ["--config", ".tools/stylelint.config.mjs"], css);
  for (const feature of [/":has"/, /"light-dark"/, /"lh"/, /"content"/, /"auto-phrase"/]) assert.match(said, feature);
});

test("ESLint refuses a global that is too new", () => {
  const args = ["--config", ".tools/eslint.config.mjs", "--stdin", "--stdin-filename", "web/js/sample.js"];
  assert.match(refusal("node_modules/.bin/eslint", args, "requestIdleCallback(() => {});"), /requestIdleCallback is not supported/);
});

test("check-members refuses members that are too new", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "pratishat-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: { allowJs: true, lib: ["es2024", "dom"], types: [] } }));
  writeFileSync(join(folder, "sample.js"), 'document.body.ariaPressed; "".isWellFormed(); URL.canParse(""); const { size } = new URLSearchParams();');
  const said = refusal("check-members.mjs", [join(folder, "tsconfig.json")]);
  assert.deepEqual(said.match(/\w+(?= is not supported)/g), ["ariaPressed", "isWellFormed", "canParse", "size"]);
});
