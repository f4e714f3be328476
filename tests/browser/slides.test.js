// The element in a real reveal.js deck, by the manual's recipe.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { root } from "../../scripts/run.js";
import { get, set, stepOf, tiling, until } from "./board.js";
import { cellPoint, fingers, session, settle } from "./harness.js";
import { examples } from "./manual.js";

const { host, site } = await session(after);
for (const name of ["reveal.js", "reveal.css", "theme/black.css"])
  site.put(name, readFileSync(join(root, "node_modules/reveal.js/dist", name)));

/** Three slides, open at the middle one, which has the board. */
async function deck(t, { transition = "none", first = 1, ...options } = {}) {
  const page = await host(
    t,
    `<link rel="stylesheet" href="reveal.css"><link rel="stylesheet" href="theme/black.css">
    <div class="reveal"><div class="slides"><section>before</section>${examples("reveal.js")[0]}<section>after</section></div></div>
    <script src="reveal.js"></script>
    <script>window.started = Reveal.initialize({ transition: "${transition}" }).then(() => Reveal.slide(${first}))</script>`,
    options,
  );
  await page.evaluate(() => started);
  await settle(page);
  return page;
}

const slideOf = (page) => page.evaluate(() => Reveal.getIndices().h);

/** Waits until nothing is moving and the canvas has a pixel for each of the screen's. */
const sharp = (page) =>
  until(page, (element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const { width } = canvas.getBoundingClientRect();
    return document.getAnimations().length === 0 && width > 300 && Math.abs(canvas.width - width) <= 1;
  });

test("keys that a control uses do not turn the slide, and Escape gives them back", async (t) => {
  const page = await deck(t);
  await page.getByRole("slider", { name: "Timeline" }).click();
  await tiling(page).evaluate((element) => element.pause());
  const step = await stepOf(page);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await slideOf(page), await stepOf(page)], [1, step + 1n]);

  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("textbox", { name: "Step" }).press("ArrowLeft");
  await page.getByRole("combobox").press("ArrowDown");
  await page.getByRole("button", { name: "Play" }).press("Space");
  assert.deepEqual([await slideOf(page), await get(page, "playing")], [1, { playing: true }]);

  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => Reveal.isOverview()), false);
  await page.keyboard.press("ArrowRight");
  assert.equal(await slideOf(page), 2);
});

test("dragging the timeline or the defect does not turn the slide, and another swipe does", async (t) => {
  const page = await deck(t, { hasTouch: true });
  await tiling(page).evaluate((element) => element.pause());
  await set(page, { step: "end", row: 4, col: 8 });
  const touch = await fingers(page);
  const swipeLeft = async ([x, y]) => {
    await touch("touchStart", [x, y]);
    for (let moved = 20; moved <= 160; moved += 20) await touch("touchMove", [x - moved, y]);
    await touch("touchEnd");
    await settle(page);
  };
  const { x, y, width, height } = await page.getByRole("slider", { name: "Timeline" }).boundingBox();
  await swipeLeft([x + width - 8, y + height / 2]);
  await swipeLeft(await cellPoint(page, 4, 8, 8));
  const { step, col } = await get(page, "step", "col");
  assert.deepEqual([await slideOf(page), step < 84n, col < 8], [1, true, true]);
  await swipeLeft(await cellPoint(page, 8, 8, 8));
  assert.equal(await slideOf(page), 2);
});

test("it takes the deck's dark ground, and is sharp after the overview and after a zoom", async (t) => {
  const page = await deck(t, { transition: "zoom", first: 0, colorScheme: "light" });
  await page.keyboard.press("ArrowRight");
  await sharp(page);
  assert.equal(await page.locator("[part=frame]").getAttribute("data-theme"), "dark");
  await page.keyboard.press("o");
  await page.waitForFunction(() => Reveal.isOverview());
  await page.keyboard.press("ArrowRight");
  await settle(page);
  await page.keyboard.press("ArrowLeft");
  await settle(page);
  await page.keyboard.press("o");
  await sharp(page);
});

test("it is sharp in a dialog that scales in, by CSS or by script", async (t) => {
  const dialog = '<dialog><tromino-tiling controls="none" style="width:400px"></tromino-tiling></dialog>';
  const css = await host(
    t,
    `<style>@keyframes in{from{scale:.2}}dialog{animation:in .3s .2s backwards}</style>${dialog}`,
  );
  await css.evaluate(() => document.querySelector("dialog").showModal());
  await sharp(css);
  const scripted = await host(t, dialog);
  await scripted.locator("dialog").evaluate((element) => {
    element.showModal();
    element.animate({ scale: [0.2, 1] }, 400);
  });
  await sharp(scripted);
});
