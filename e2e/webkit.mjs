// Drives WebKitGTK's MiniBrowser by WebDriver. It has no headless mode, so it gets a virtual display.

import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "./eventually.mjs";
import { start } from "./sandbox.mjs";

const paths = {
  Navigate: "url", ExecuteScript: "execute/sync", PerformActions: "actions", SwitchToFrame: "frame", SetWindowRect: "window/rect",
};

/** @returns {Promise<import("./tab.mjs").Driver>} */
export async function launch() {
  // Without its socket file, the display leaves nothing behind when it is killed.
  const screen = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix", "-screen", "0", "1400x1100x24"]);
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  start("dbus-run-session", ["--", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], { DISPLAY: `:${Number(display)}`, NO_AT_BRIDGE: "1" });
  const base = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${base}/status`));

  /** @type {(path: string, parameters: object) => Promise<any>} */
  async function post(path, parameters) {
    const response = await fetch(`${base}/${path}`, { method: "POST", body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId, capabilities } = await post("session", { capabilities: {} });
  return {
    name: `WebKitGTK ${capabilities.browserVersion}`,
    send: (command, parameters) => post(`session/${sessionId}/${paths[command]}`, parameters),
  };
}

/** The driver cannot pick a port and report it. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
