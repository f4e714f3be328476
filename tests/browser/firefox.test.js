// The main journeys in Firefox, through Puppeteer.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/setup.js";
import { journeys } from "./journeys.js";

const downloads = mkdtempSync(join(tmpdir(), "tromino-"));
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
  rmSync(downloads, { recursive: true });
});
const tab = await browser.newPage();

await journeys({
  goto: (url) => tab.goto(url),
  evaluate: (run, ...args) => tab.evaluate(run, ...args),
  async click(x, y) {
    await tab.mouse.click(x, y);
    await tab.mouse.move(0, 0);
  },
  press: (key) => tab.keyboard.press(key),
  saved(extension) {
    const name = readdirSync(downloads).find((file) => file.endsWith(extension));
    return name && readFileSync(join(downloads, name));
  },
});
