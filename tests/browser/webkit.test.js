// The main journeys in WebKit, Safari's engine, through WebKitGTK's WebDriver. That exists only on Linux.

import { spawn } from "node:child_process";
import { after, test } from "node:test";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "../../scripts/setup.js";
import { journeys } from "./journeys.js";

const KEYS = { PageUp: Key.PAGE_UP, PageDown: Key.PAGE_DOWN, End: Key.END, Enter: Key.RETURN };

/** WebKitGTK's test browser asks where to save each file, so a download is read from its link instead. */
function keepDownloads() {
  window.downloads = new Map();
  HTMLAnchorElement.prototype.click = async function () {
    const bytes = await (await fetch(this.href)).arrayBuffer();
    downloads.set(this.download.replace(/.*\./, "."), [...new Uint8Array(bytes)]);
  };
}

async function startWebKit() {
  const port = await findFreePort("127.0.0.1");
  const server = spawn(
    findProgram("xvfb"),
    ["-a", "-s", "-screen 0 1400x900x24", findProgram("webkit"), `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  const url = `http://127.0.0.1:${port}`;
  let driver;
  after(() => Promise.resolve(driver?.quit()).finally(() => process.kill(-server.pid)));
  await waitForServer(url, 60_000);
  driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().setTimeouts({ script: 120_000 });
  await driver.manage().window().setRect({ width: 1366, height: 850 });

  const evaluate = (run, ...args) => driver.executeScript(`return (${run})(...arguments)`, ...args);
  return {
    async goto(address) {
      await driver.get(address);
      await evaluate(keepDownloads);
    },
    evaluate,
    click: (x, y) =>
      driver
        .actions()
        .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
        .click()
        .move({ x: 0, y: 0, duration: 0 })
        .perform(),
    press: (key) =>
      driver
        .actions()
        .sendKeys(KEYS[key] ?? key)
        .perform(),
    async saved(extension) {
      const bytes = await evaluate((wanted) => downloads.get(wanted), extension);
      return bytes && Buffer.from(bytes);
    },
  };
}

if (process.platform === "linux") await journeys(await startWebKit());
else test.skip("WebKit is driven only on Linux");
