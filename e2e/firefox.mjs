// Drives Firefox by Marionette, its own form of WebDriver, which needs no driver and which old versions have too.

import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { eventually } from "./eventually.mjs";
import { home, start } from "./sandbox.mjs";

const preferences = {
  "marionette.port": 0, // it picks a free one, and writes it into the profile
  "network.dns.disabled": true, // its own services stay off the network
};

/** @returns {Promise<import("./tab.mjs").Driver>} */
export async function launch() {
  const program = process.env.FIREFOX || execSync("command -v firefox-esr || command -v firefox").toString().trim();
  await writeFile(join(home, "user.js"), Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`));
  start(program, ["--headless", "--marionette", "--no-remote", "--profile", home]);
  const socket = await eventually(async () => {
    const attempt = connect(Number(await readFile(join(home, "MarionetteActivePort"), "utf8")), "127.0.0.1");
    await once(attempt, "connect");
    return attempt;
  });
  const messages = messagesOf(socket);
  await messages.next(); // its greeting

  let lastID = 0;
  /** @type {import("./tab.mjs").Driver["send"]} */
  async function send(command, parameters) {
    const json = JSON.stringify([0, ++lastID, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result && "value" in result ? result.value : result;
  }
  const { capabilities } = await send("NewSession", {});
  return { name: `Firefox ${capabilities.browserVersion}`, send };
}

/**
 * Each message is its length in bytes, a colon and JSON.
 * @param {import("node:net").Socket} socket
 */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon = unread.indexOf(":"); colon >= 0; colon = unread.indexOf(":")) {
      const end = colon + 1 + Number(unread.toString("ascii", 0, colon));
      if (unread.length < end) break;
      yield JSON.parse(unread.toString("utf8", colon + 1, end));
      unread = unread.subarray(end);
    }
  }
}
