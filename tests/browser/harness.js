// A browser, and a local server for dist/ and for host pages that a test writes.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { root } from "../../scripts/run.js";
import { findProgram } from "../../scripts/setup.js";

export const dist = join(root, "dist");

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".bin": "application/octet-stream",
};

/** Serves `folder` under a sub-path, as a static host might. `put` adds a file, with any headers. */
export async function serve(folder = dist) {
  const files = new Map();
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(/^\/site\//, "");
    const { body, headers } = files.get(name) ?? {
      body: await readFile(join(folder, name)).catch(() => undefined),
    };
    response.writeHead(body === undefined ? 404 : 200, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      ...headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const base = `http://127.0.0.1:${server.address().port}/site/`;
  return {
    base,
    put(name, body, headers) {
      files.set(name, { body, headers });
      return base + name;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const launch = (...args) =>
  chromium.launch({
    executablePath: findProgram("chromium"),
    args: ["--disable-gpu", "--disable-quic", ...args],
  });

export const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/**
 * One browser and server for a test file. Each page that a test opens is closed after it, and fails it
 * on any uncaught error. Options are Playwright's, and `init` is a script to run before the page's own.
 */
export async function session(after, ...args) {
  const [site, browser] = await Promise.all([serve(), launch(...args)]);
  after(() => browser.close().then(site.close));
  let hosts = 0;

  async function visit(t, url, { init, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      locale: "en-US",
      ...options,
    });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    if (init) await page.addInitScript(init);
    await page.goto(url);
    await settle(page);
    return page;
  }

  return {
    site,
    visit,
    /** The page, at a hash; with none, the default board at rest. At "#", it builds itself first. */
    open: (t, hash = "", options = {}) => visit(t, `${site.base}index.html${hash || "#k=4"}`, options),
    /** Someone else's page, with this body after the script. */
    host: (t, body, { headers, ...options } = {}) =>
      visit(
        t,
        site.put(
          `host-${hosts++}.html`,
          `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><script src="tromino.js"></script>${body}`,
          headers,
        ),
        options,
      ),
  };
}

/** Waits until what has been set is downloaded and painted. */
export const settle = (page) =>
  page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    do await frame();
    while (document.querySelector(".awaited[aria-busy]"));
    await frame();
  });

/** The screen position of a cell's centre, on a canvas that shows a whole board `cols` across. */
export async function cellPoint(page, row, col, cols) {
  const box = await page.locator("canvas").first().boundingBox();
  return [box.x + ((col - 0.5) * box.width) / cols, box.y + ((row - 0.5) * box.width) / cols];
}

/** Real touch input: `touch("touchStart", [x, y], …)`, then `"touchMove"`, then `"touchEnd"` with no points. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

/** Seeded numbers from 0 up to, but not including, `limit`. */
export function seeded(seed) {
  let state = BigInt(seed);
  return (limit) => {
    state = BigInt.asUintN(128, state * 0x2360ed051fc65da44385df649fccf645n + 1n);
    const value = (state >> 60n) % BigInt(limit);
    return typeof limit === "bigint" ? value : Number(value);
  };
}
