import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { pictureOf } from "./board.js";
import { dist, PHONE, session, settle } from "./harness.js";

const { open, site, visit } = await session(after);
const FILES = { en: "tutorial.html", zh: "tutorial.zh.html" };
const STILL = { reducedMotion: "reduce" };

/** In the page: how many colours a canvas has. */
function colourCount(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

test("every board in the tutorial is painted, from a sub-path and from disk", async (t) => {
  for (const url of [site.base + FILES.en, pathToFileURL(join(dist, FILES.zh)).href]) {
    const page = await visit(t, url);
    for (const question of await page.locator("summary").all()) await question.click();
    const boards = await page.locator("tromino-tiling, iframe").all();
    assert.ok(boards.length >= 5);
    for (const board of boards) {
      await board.scrollIntoViewIfNeeded();
      const inside = (await board.getAttribute("src")) ? board.contentFrame() : board;
      await inside.locator("canvas").waitFor();
      while ((await inside.locator("canvas").evaluate(colourCount)) < 3) await settle(page);
      assert.equal(await inside.getByRole("alert").count(), 0);
    }
  }
});

for (const [name, options] of Object.entries({ "a laptop": STILL, "a phone": { ...PHONE, ...STILL } })) {
  test(`on ${name}, each cue takes effect with its figure in view and its words uncovered`, async (t) => {
    const page = await visit(t, site.base + FILES.en, options);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const last = {};
    for (const cue of await page.locator("tromino-cue").all()) {
      const [id, on, words] = await cue.evaluate((element) => {
        const reading = innerHeight * (innerWidth < innerHeight ? 0.66 : 0.45);
        scrollBy(0, element.getBoundingClientRect().top - reading);
        element.focus();
        return [element.getAttribute("for"), element.getAttribute("on"), element.textContent];
      });
      await settle(page);
      const figure = page.locator(`#${id}`);
      assert.equal(await cue.getAttribute("active"), "", words);
      assert.equal(await figure.getByRole("alert").count(), 0, words);
      if (on) {
        const [box, text] = [await figure.boundingBox(), await cue.boundingBox()];
        assert.ok(box.y >= 0 && box.y + box.height <= page.viewportSize().height, words);
        assert.ok(text.y >= box.y + box.height || text.x + text.width <= box.x, words);
        const picture = await pictureOf(figure);
        assert.notEqual(picture, last[id], words);
        last[id] = picture;
      }
      await cue.blur();
    }
  });
}

test("both languages have the same figures and cues, and no script of their own", () => {
  const [en, zh] = Object.values(FILES).map((name) =>
    readFileSync(join(dist, name), "utf8").match(/<(tromino-\w+ |script)[^>]*>| on\w+=/g),
  );
  assert.deepEqual(zh, en);
  assert.deepEqual(
    en.filter((tag) => !tag.startsWith("<tromino-")),
    ['<script src="tromino.js">'],
  );
});

test("the first screen links to it in the page's language, and it passes the access checks", async (t) => {
  for (const [lang, colorScheme] of [
    ["en", "light"],
    ["zh", "dark"],
  ]) {
    const page = await open(t, `#lang=${lang}`, { colorScheme });
    await page.locator(".intro a").click();
    await page.waitForURL(site.base + FILES[lang]);
    await settle(page);
    const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
});
