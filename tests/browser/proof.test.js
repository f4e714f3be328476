// The proof, as a lecturer turns it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { get, pictureOf, tiling } from "./board.js";
import { cellPoint, PHONE, session, settle } from "./harness.js";

const { open } = await session(after);

const STILL = { reducedMotion: "reduce" };
const said = async (page) => (await page.getByRole("status").innerText()).replaceAll("\u00a0", " ");
const linked = (page, pattern) => page.waitForURL(pattern);

test("the weak claim puts the defect beside the centre, and the strong one gives it back", async (t) => {
  const page = await open(t, "#mode=proof&k=3&row=7&col=2&stage=attempt", STILL);
  assert.deepEqual(await get(page, "row", "col", "explode"), { row: 5, col: 4, explode: 1 });
  assert.match(await said(page), /ours is at \(5, 4\).*bottom-left quadrant has its hole in a corner/s);
  await page.keyboard.press("PageDown");
  assert.deepEqual(await get(page, "row", "col"), { row: 7, col: 2 });
  assert.match(await said(page), /any cell, such as our \(7, 2\)/);
});

test("under the weak claim, a move ends where it is seen to, and no tooltip gives a tile away", async (t) => {
  const page = await open(t, "#mode=proof&k=3&row=7&col=2&stage=attempt", STILL);
  await page.mouse.click(...(await cellPoint(page, 1, 8, 8)));
  await page.getByRole("status").filter({ hasText: "top-right quadrant" }).waitFor();
  assert.deepEqual(await get(page, "row", "col"), { row: 4, col: 5 });
  await linked(page, /row=4&col=5&stage=attempt/);
  await page.mouse.move(...(await cellPoint(page, 8, 1, 8)));
  await page.locator(".tooltip").waitFor({ state: "attached" });
  assert.equal(await page.locator(".tooltip").isVisible(), false);
});

test("a board too small to show the weak claim failing says so", async (t) => {
  const words = await said(await open(t, "#mode=proof&k=2&stage=attempt"));
  assert.match(words, /hide the trouble/);
  assert.doesNotMatch(words, /Not one is a case/);
});

test("the general step and the corollary stand beside the board, in each language", async (t) => {
  for (const [lang, divides] of [
    ["en", "3 divides 4ᵏ − 1"],
    ["zh", "3 整除 4ᵏ − 1"],
  ]) {
    const page = await open(t, `#mode=proof&k=4&stage=split&lang=${lang}`);
    assert.match(await said(page), /P\(k\) ⇒ P\(k \+ 1\).*P\(3\) ⇒ P\(4\)/);
    await page.keyboard.press("End");
    await linked(page, /stage=count/);
    assert.ok((await said(page)).includes(divides));
    assert.ok((await said(page)).includes("4⁴ − 1 = 3 × 85"));
  }
});

test("a clicker that ran on from the puzzle steps back into it", async (t) => {
  const page = await open(t, "#mode=puzzle&k=3&row=3&col=3", STILL);
  await page.keyboard.press("PageDown");
  await linked(page, /mode=proof/);
  await settle(page);
  await page.keyboard.press("PageUp");
  await linked(page, /mode=puzzle/);
});

test("the four smaller copies move apart", async (t) => {
  const page = await open(t, "#mode=proof&k=3&stage=centre");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("PageDown");
  const pictures = new Set();
  for (let glance = 0; glance < 4; glance++) {
    await page.clock.runFor(150);
    pictures.add(await pictureOf(tiling(page)));
  }
  assert.equal(pictures.size, 4);
  assert.equal((await get(page, "explode")).explode, 1);
});

test("a link keeps its zoom, and turning a stage brings the next subject into view", async (t) => {
  const page = await open(t, "#mode=proof&k=10&row=1000&col=3&stage=split&camera=0,0,8", STILL);
  const camera = async () => (await get(page, "camera")).camera;
  assert.deepEqual(await camera(), { top: 0, left: 0, span: 8 });
  await page.keyboard.press("d");
  await linked(page, /camera=0,2,8/);
  await page.keyboard.press("PageUp");
  assert.deepEqual(await camera(), { top: 992, left: 0, span: 8 });
  await page.keyboard.press("+");
  assert.equal((await camera()).span, 4);
  await page.keyboard.press("Shift+ArrowDown");
  assert.deepEqual(await camera(), { top: 1000, left: 0, span: 8 }, "the defect is followed");
  await page.keyboard.press("0");
  await linked(page, /stage=base&camera=0,0,1024/);
  await page.keyboard.press("+");
  await page.getByRole("button", { name: "One tile makes three holes" }).click();
  assert.deepEqual(await camera(), { top: 0, left: 0, span: 1024 });
  await linked(page, /stage=centre&lang/);
});

test("typing 10 as k passes through 1, and keeps the stage and the defect", async (t) => {
  const page = await open(t, "#mode=proof&k=3&row=7&col=6&stage=centre");
  const box = page.getByRole("spinbutton");
  await box.selectText();
  await box.pressSequentially("10");
  await box.press("Enter");
  await linked(page, /k=10&row=7&col=6&stage=centre/);
  assert.match(await said(page), /^One tile makes three holes/);
});

test("axe finds nothing in the new stages, which fit a phone's width", async (t) => {
  for (const look of ["stage=attempt&theme=dark", "stage=count&k=30&lang=zh"]) {
    const page = await open(t, `#mode=proof&${look}`, PHONE);
    await settle(page);
    assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  }
});

/** A lesson's rows: each view's link, and the keys that are said to lead there. */
function lessonPlan(file) {
  const rows = readFileSync(new URL(`../../docs/${file}`, import.meta.url), "utf8").matchAll(
    /^\| \d+ +\| .*?\(http[^#]*(#.*?)\) +\|(.*?)\|/gm,
  );
  return [...rows].map(([, hash, keys]) => ({
    hash,
    keys: [...keys.matchAll(/`(.+?)`(?: ×(\d+))?/g)].flatMap(([, key, times = 1]) =>
      Array(Number(times)).fill(key),
    ),
  }));
}

test("the lesson plans' keys lead to the views that their links open", async (t) => {
  const plan = lessonPlan("teaching.md");
  assert.equal(plan.length, 14);
  assert.deepEqual(
    lessonPlan("teaching.zh.md"),
    plan.map(({ hash, keys }) => ({ hash: `${hash}&lang=zh`, keys })),
  );
  const page = await open(t, "", STILL);
  for (const { hash, keys } of plan) {
    if (keys.length === 0) await page.evaluate((to) => location.assign(to), hash);
    for (const key of keys) {
      await page.locator("canvas").first().waitFor();
      await page.keyboard.press(key);
      await settle(page);
    }
    await page.waitForURL((url) => {
      const link = new URLSearchParams(url.hash.slice(1));
      return [...new URLSearchParams(hash.slice(1))].every(([name, value]) => link.get(name) === value);
    });
    await settle(page);
    assert.equal(await page.getByRole("alert").count(), 0, hash);
  }
});
