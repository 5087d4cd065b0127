// The same scenarios in Firefox and in WebKit, on the site in dist/. ENGINE names one of the two.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, describe, it } from "node:test";
import { PATIENCE_MS } from "./eventually.mjs";
import { stopAll } from "./sandbox.mjs";
import { keys, Tab } from "./tab.mjs";

const dist = new URL("../dist/", import.meta.url);
const word = "नमस्ते";

const { launch } = await import(`./${process.env.ENGINE}.mjs`);
const driver = await launch();
const tab = new Tab(driver);
await driver.send("SetWindowRect", { width: 1280, height: 1000 });

/** @type {(() => void)[]} */
const stops = [stopAll];

/**
 * Each server is a new origin, so no scenario meets another's storage.
 * @param {import("node:http").RequestListener} handler
 */
async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  stops.push(stop);
  return { base: `http://127.0.0.1:${server.address().port}/`, stop };
}

function serveSite() {
  return serve(async (request, response) => {
    const name = new URL(request.url, "http://host").pathname.slice(1) || "index.html";
    response.setHeader("Content-Type", { html: "text/html", js: "text/javascript" }[name.split(".").pop()] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "no-store");
    await readFile(new URL(name, dist)).then((body) => response.end(body), () => response.writeHead(404).end());
  });
}

/** @param {string} body of a page with a strict policy, on another origin than the widget's */
async function openDocs(body) {
  const tool = (await serveSite()).base;
  const docs = await serve((_, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.setHeader("Content-Security-Policy", `default-src 'none'; script-src ${tool}; frame-src ${tool}`);
    response.end(`<!doctype html><script src="${tool}embed.js" defer></script>${body}`);
  });
  await tab.navigate(docs.base);
  await tab.enterWidget();
}

/** @type {(name: string, want: number) => Promise<void>} */
const expectCount = (name, want) => tab.expect(`$("[data-stat=${name}]").dataset.value`, String(want));

async function typeWord() {
  await tab.click("#input");
  await tab.type(word);
  await expectCount("escapes", 18);
  await tab.expectOutput(encodeURIComponent(word));
}

async function expectLargeJobInWorker() {
  await tab.evaluate("void (window.workers = 0, window.Worker = class extends Worker { constructor(url) { super(url); window.workers++; } })");
  await tab.evaluate('void ($("#input").value = "घ".repeat(20000), $("#input").dispatchEvent(new Event("input", {bubbles: true})))');
  await expectCount("escapes", 60000);
  assert.equal(await tab.evaluate("window.workers"), 1);
}

describe(driver.name, { timeout: 20 * PATIENCE_MS }, () => {
  after(() => stops.forEach((stop) => stop()));

  it("encodes, decodes, fixes and undoes", async () => {
    await tab.open((await serveSite()).base);
    await tab.expect('$("#too-old").offsetWidth', 0);
    await typeWord();
    await expectCount("graphemes", 3);
    await tab.click("#swap");
    await tab.expectOutput(word);
    await tab.click("#input");
    await tab.type(`${keys.end}%`);
    await tab.click("[data-finding=stray-percent] [data-fix]");
    await tab.expect('$("#input").value', `${encodeURIComponent(word)}%25`);
    await tab.pressWithControl("z");
    await tab.expect('$("#input").value', `${encodeURIComponent(word)}%`);
  });

  it("marks the chosen mode and draws borders, in both themes", async () => {
    await tab.open((await serveSite()).base);
    const grounds = new Set();
    for (const theme of ["light", "dark"]) {
      await tab.click("#theme");
      await tab.expect("getComputedStyle(document.documentElement).colorScheme", theme);
      await tab.expect('getComputedStyle($("#input")).borderTopStyle', "solid");
      await tab.expect('getComputedStyle($(".modes [aria-pressed=true]")).boxShadow.includes("inset")', true);
      grounds.add(await tab.evaluate("getComputedStyle(document.documentElement).backgroundColor"));
    }
    assert.equal(grounds.size, 2);
  });

  it("grows a box with its text, and shrinks it again", async () => {
    await tab.open(`${(await serveSite()).base}#${new URLSearchParams({ v: "1", op: "build", input: "/{a}" })}`);
    await tab.click("#field-a");
    await tab.type("1");
    await tab.expectOutput("/1");
    const oneLine = await tab.evaluate('$("#field-a").offsetHeight');
    await tab.type("\ue006\ue006"); // Enter
    await tab.expect(`$("#field-a").offsetHeight > 2 * ${oneLine}`, true);
    await tab.type("\ue003\ue003"); // Backspace
    await tab.expect('$("#field-a").offsetHeight', oneLine);
  });

  it("runs a large job in a worker", async () => {
    await tab.open((await serveSite()).base);
    await expectLargeJobInWorker();
  });

  it("gives the marks the same width as the text above them", async () => {
    await tab.open((await serveSite()).base);
    await typeWord();
    await tab.expect('$("#input").clientWidth - $("#marks").clientWidth', 0);
  });

  it("reads and writes legacy charsets", async () => {
    const { base } = await serveSite();
    for (const [op, charset, input, output] of [
      ["decode", "windows-1251", "%CF%F0%E8%E2%E5%F2", "Привет"],
      ["decode", "shift_jis", "%93%FA%96%7B%8C%EA", "日本語"],
      ["encode", "gbk", "中文", "%D6%D0%CE%C4"],
    ]) {
      await tab.open(`${base}?${charset}#${new URLSearchParams({ v: "1", op, charset, input })}`);
      await tab.expectOutput(output);
    }
  });

  it("works offline after one visit", async () => {
    const { base, stop } = await serveSite();
    await tab.open(base);
    await tab.expect('"offline" in document.documentElement.dataset', true);
    stop();
    await tab.open(`${base}hi.html?from=bookmark`);
    await typeWord();
  });

  it("works as a single file from disk", async () => {
    await tab.open(new URL("pratishat.html", dist).href);
    await typeWord();
    await expectLargeJobInWorker();
  });

  it("follows a widget's attributes", async () => {
    await openDocs('<url-encoder mode="strict" value="(a)"></url-encoder>');
    await tab.expectOutput("%28a%29");
    await tab.leaveWidget();
    await tab.evaluate('$("url-encoder").setAttribute("value", "a b")');
    await tab.enterWidget();
    await tab.expectOutput("a%20b");
  });

  it("fills in a compact template widget, and copies its link", async () => {
    await openDocs(`<url-encoder compact template="https://api.example/users/{name}/files{?q}" values='{"name": "आशा"}'></url-encoder><input>`);
    const link = `https://api.example/users/${encodeURIComponent("आशा")}/files?q=a%2Fb%20c`;
    await tab.click("#field-q");
    await tab.type("a/b c");
    await tab.expectOutput(link);
    await tab.expect('$(".findings").offsetWidth', 0);
    await tab.click("#copy");
    await tab.expect('$("#copy").textContent', "Copied");
    await tab.leaveWidget();
    await tab.click("input");
    await tab.pressWithControl("v");
    await tab.expect('$("input").value', link);
  });
});
