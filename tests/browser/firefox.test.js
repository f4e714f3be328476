// The main journeys again, in Firefox. Playwright cannot drive a stock Firefox; Puppeteer can.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/setup.js";
import { wrongCells } from "./board.js";
import { dist, serve, settle } from "./harness.js";

const downloads = mkdtempSync(join(tmpdir(), "tromino-"));
const site = await serve();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findProgram("firefox"),
  defaultViewport: { width: 1366, height: 768 },
  extraPrefsFirefox: {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
  },
});
after(async () => {
  await browser.close();
  site.close();
  rmSync(downloads, { recursive: true });
});

async function visit(t, url) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => error.message.includes("favicon") || errors.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  await settle(page);
  return page;
}

const open = (t, hash) => visit(t, `${site.base}index.html${hash}`);
const assertPainted = async (page) =>
  assert.deepEqual(await settle(page).then(() => page.$eval("tromino-tiling", wrongCells)), []);
const says = (page, text) => page.waitForSelector(`::-p-text(${text})`);
const press = (page, text) => page.locator(`button::-p-text(${text})`).click();

async function clickCell(page, row, col, side) {
  const box = await (await page.$("pierce/canvas")).boundingBox();
  await page.mouse.click(box.x + ((col - 0.5) * box.width) / side, box.y + ((row - 0.5) * box.width) / side);
  await page.mouse.move(0, 0);
}

test("watching: move the defect, play, step back, and dive into k = 30", async (t) => {
  const page = await open(t, "#k=3&speed=200");
  await clickCell(page, 7, 2, 8);
  await page.keyboard.press(" ");
  await page.waitForFunction(() => !document.querySelector("tromino-tiling").playing);
  await page.keyboard.press("PageUp");
  await page.waitForFunction(() => location.hash.includes("row=7&col=2&step=83"));
  await assertPainted(page);
  await page.evaluate(() => location.assign("#k=30&row=5&col=5&camera=1073741800,999999990,24&theme=dark"));
  await says(page, "384,307,168,202,282,325 tiles");
  await assertPainted(page);
});

test("the proof, by clicker, in Chinese, from the offline file", async (t) => {
  const page = await visit(t, `${pathToFileURL(join(dist, "offline.html"))}#mode=proof&lang=zh`);
  for (let click = 0; click < 6; click++) await page.keyboard.press("PageDown");
  await says(page, "数一数骨牌");
  await assertPainted(page);
});

test("a tag in a post with a strict policy", async (t) => {
  const post =
    '<!doctype html><script src="tromino.js"></script><tromino-tiling k="4" step="100" panels="all"></tromino-tiling>';
  const headers = { "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
  const page = await visit(t, site.put("post.html", post, headers));
  await assertPainted(page);
  assert.equal(
    await page.$eval("tromino-tiling", async (element) => (await element.toPNG()).type),
    "image/png",
  );
});

test("the puzzle, with its solver in the worker", async (t) => {
  const page = await open(t, "#mode=puzzle&k=4&row=3&col=3");
  await says(page, "403,423,939,616,922,259,457,143");
  await clickCell(page, 9, 9, 16);
  await says(page, "1 tile laid");
  await press(page, "Finish");
  await says(page, "Solved");
});

test("a quiz answer", async (t) => {
  const page = await open(t, "#mode=quiz&seed=5&row=1&col=1");
  await clickCell(page, 2, 2, 8);
  await page.waitForSelector('[aria-label="Question 1: right"]');
});

test("the checker", async (t) => {
  const page = await open(t, "#mode=check&k=1&row=1&col=2");
  await page.type("textarea", "1 1\n0 1");
  await says(page, "swapped");
});

test("a GIF", async (t) => {
  const page = await open(t, "#k=2");
  for (const button of ["Share", "GIF", "Download GIF"]) await press(page, button);
  const saved = () =>
    readdirSync(downloads)
      .filter((name) => name.endsWith(".gif"))
      .map((name) => readFileSync(join(downloads, name)))[0];
  const giveUp = AbortSignal.timeout(30_000);
  while (saved()?.at(-1) !== 0x3b) {
    giveUp.throwIfAborted();
    await settle(page);
  }
  assert.equal(saved().subarray(0, 6).toString(), "GIF89a");
});
