// Runs programs with a home folder of their own. Neither outlives the tests.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const home = mkdtempSync(join(tmpdir(), "pratishat-"));

/** @type {number[]} */
const groups = [];
let log = "";

/**
 * Starts a program in its own process group, so that its children end with it.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function start(program, args, env) {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(XDG_|WAYLAND_)/.test(name)));
  const child = spawn(program, args, { detached: true, env: { ...inherited, HOME: home, TMPDIR: home, XDG_RUNTIME_DIR: home, ...env } });
  if (child.pid) groups.push(child.pid);
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log = (log + text).slice(-4000)));
  child.on("exit", (status) => {
    if (!groups.includes(child.pid)) return;
    console.error(`${program} ended early, with status ${status}:\n${log}`);
    process.exit(1);
  });
  return child;
}

export function stopAll() {
  for (const group of groups.splice(0).reverse()) {
    try {
      process.kill(-group, "SIGKILL");
    } catch { /* it has ended already */ }
  }
}

process.on("exit", () => {
  stopAll();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
