import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { assertPainted, get } from "./board.js";
import { dist, session, settle } from "./harness.js";

const { open, site, visit } = await session(after);
const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function fetched(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return urls.map((url) => url.replace(site.base, ""));
}

test("the first board needs at most 90 KB gzipped", async (t) => {
  const page = await open(t, "#k=4");
  await assertPainted(page);
  const files = ["index.html", ...(await fetched(page))];
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length, 0);
  t.diagnostic(`${bytes} bytes in ${files}`);
  assert.ok(files.length > 1 && bytes <= 90_000);
});

test("the tools' wasm and the worker come only with what needs them", async (t) => {
  const page = await open(t, "#mode=proof");
  const heavy = async () => (await fetched(page)).join().match(/tools|worker/g) ?? [];
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Copy link" }).waitFor();
  assert.deepEqual(await heavy(), []);
  await page.keyboard.press("Escape");
  await tab(page, "Quiz");
  await settle(page);
  assert.deepEqual(await heavy(), ["tools"]);
});

test("a mode shows that it is loading, says when that fails, and opens its link on a retry", async (t) => {
  const page = await open(t, "#k=3");
  const held = new Promise((resolve) => page.route("**/parts/puzzle*", resolve, { times: 1 }));
  await page.evaluate(() => location.assign("#mode=puzzle&rows=6&cols=6"));
  await page.getByText("Loading…").waitFor();
  await (await held).abort();
  await page.getByRole("alert").filter({ hasText: "could not be loaded" }).waitFor();
  assert.match(page.url(), /rows=6/);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("img", { name: /^6×6 board/ }).waitFor();
});

test("a mode that arrives after the reader has gone elsewhere stays out of the way", async (t) => {
  const page = await open(t, "#k=3&step=5");
  const held = new Promise((resolve) => page.route("**/parts/proof*", resolve, { times: 1 }));
  await tab(page, "Proof");
  await tab(page, "Watch");
  await Promise.all([page.waitForEvent("requestfinished"), (await held).continue()]);
  await settle(page);
  assert.deepEqual(await get(page, "k", "step"), { k: 3, step: 5n });
  assert.doesNotMatch(page.url(), /proof/);
});

test("Share says when it could not be loaded, and comes on a retry", async (t) => {
  const page = await open(t, "#k=3");
  await page.route("**/parts/share*", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("button", { name: "Copy link" }).waitFor();
});

test("every mode opens from disk, and from the offline file with no other file", async (t) => {
  const alone = site.put("alone/offline.html", readFileSync(join(dist, "offline.html")));
  for (const address of [String(pathToFileURL(join(dist, "index.html"))), alone]) {
    const page = await visit(t, `${address}#k=3`);
    for (const name of ["Proof", "Puzzle", "Quiz", "Check"]) {
      await tab(page, name);
      await page.locator("main .split").waitFor();
      assert.equal(await page.getByRole("alert").count(), 0, name);
    }
    if (address === alone) assert.deepEqual(await fetched(page), []);
  }
});
