// The main job, offline use and the widget in Firefox, on the site in dist/.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const puppeteer = createRequire(new URL("../.tools/", import.meta.url))("puppeteer-core");
const dist = new URL("../dist/", import.meta.url);
const executablePath = process.env.FIREFOX || execSync("command -v firefox-esr || command -v firefox").toString().trim();
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
after(() => browser.close());
console.log(await browser.version());

const word = "नमस्ते";

async function serve(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { base: `http://127.0.0.1:${server.address().port}/`, stop };
}

function serveSite(t) {
  return serve(t, async (request, response) => {
    const name = new URL(request.url, "http://host").pathname.slice(1) || "index.html";
    response.setHeader("Content-Type", { html: "text/html", js: "text/javascript" }[name.split(".").pop()] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "no-store");
    await readFile(new URL(name, dist)).then((body) => response.end(body), () => response.writeHead(404).end());
  });
}

async function eventually(read, want) {
  for (let tries = 0; tries < 600 && (await read().catch(() => {})) !== want; tries++) await sleep(100);
  assert.equal(await read(), want);
}

const stat = (page, name) => () => page.$eval(`[data-stat=${name}]`, (element) => element.dataset.value);
const output = (page) => () => page.$eval("#output", (element) => element.textContent);

test("the main job", async (t) => {
  const page = await browser.newPage();
  await page.goto((await serveSite(t)).base);
  await page.type("#input", word);
  await eventually(stat(page, "graphemes"), "3");
  await eventually(output(page), encodeURIComponent(word));
  await page.click("#swap");
  await eventually(output(page), word);
  await page.focus("#input");
  await page.keyboard.press("End");
  await page.keyboard.type("%");
  await (await page.waitForSelector("[data-finding=stray-percent] [data-fix]")).click();
  await eventually(stat(page, "escapes"), "19");
  const inWorker = await page.evaluate(() => window.pratishat.run({ input: "घ".repeat(50000) }).then((result) => result.stats?.escapes));
  assert.equal(inWorker, 150000);
});

test("offline use", async (t) => {
  const { base, stop } = await serveSite(t);
  const page = await browser.newPage();
  await page.goto(base);
  await page.waitForSelector("html[data-offline]");
  stop();
  await page.goto(`${base}hi.html?from=bookmark`);
  await page.type("#input", word);
  await eventually(stat(page, "escapes"), "18");
});

test("the single file", async () => {
  const page = await browser.newPage();
  await page.goto(new URL("pratishat.html", dist).href);
  await page.type("#input", word);
  await eventually(stat(page, "escapes"), "18");
});

test("the widget in a strict page of another origin", async (t) => {
  const tool = (await serveSite(t)).base;
  const docs = await serve(t, (_, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.setHeader("Content-Security-Policy", `default-src 'none'; script-src ${tool}; frame-src ${tool}`);
    response.end(`<!doctype html><script src="${tool}embed.js" defer></script><url-encoder mode="strict" value="(a)"></url-encoder>`);
  });
  const page = await browser.newPage();
  await page.goto(docs.base);
  const widget = await page.waitForFrame((frame) => frame.url().endsWith("widget.html"));
  await eventually(output(widget), "%28a%29");
  await page.$eval("url-encoder", (element) => element.setAttribute("value", "a b"));
  await eventually(output(widget), "a%20b");
  await widget.click("#copy");
  await eventually(() => widget.$eval("#copy", (element) => element.textContent), "Copied");
});
