import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { findProgram } from "../../scripts/setup.js";
import { assertPainted, get, pictureOf, set, stepOf, tiling } from "./board.js";
import { cellPoint, seeded, session, settle } from "./harness.js";

const { open, host } = await session(after);
const ORDERS = ["rows", "columns", "defect-first"];
const cell = ([row, col]) => `(${row},\u00a0${col})`;
const textsOf = (page, selector) => page.locator(selector).allTextContents();

test("the panels and the board agree at random steps, in each order", async (t) => {
  const page = await open(t, "#panels=all");
  const random = seeded(1);
  const LINES = { enter: /^cover\(/, split: /q ←/, place: /lay one tile/, leave: /return/ };
  for (const [order, k] of ORDERS.flatMap((order) => [2, 3, 3, 4, 4, 9, 30].map((k) => [order, k]))) {
    const step = random((4n * (4n ** BigInt(k) - 1n)) / 3n - 1n) + 1n;
    await set(page, { k, order, row: random(2 ** k) + 1, col: random(2 ** k) + 1, step });
    const { event, stack } = await get(page, "event", "stack");
    const [sentence] = await textsOf(page, "[part=narration]");
    const named = { place: event.cells, leave: [[event.top, event.left]] }[event.kind] ?? [event.hole];
    assert.ok(
      named.every((position) => sentence.includes(cell(position))),
      sentence,
    );
    assert.match((await textsOf(page, ".listing [aria-current]"))[0], LINES[event.kind]);
    assert.ok(
      (await textsOf(page, ".variables"))[0].includes(
        `top=${event.top} left=${event.left} size=${event.size} row=${event.hole[0]} col=${event.hole[1]}`,
      ),
    );
    const frames = await textsOf(page, ".stack li");
    assert.equal(frames.length, event.depth + 1);
    assert.ok(stack.toReversed().every(({ hole }, i) => frames[i].includes(`hole ${cell(hole)}`)));
    assert.equal(await page.locator(".node .tile.active").count(), Number(event.kind === "place"));
    if (k > 4) continue;
    assert.equal(await page.locator(".node.call.active").count(), event.depth + 1);
    const laid = await tiling(page).evaluate((element) => {
      const side = 2 ** element.k;
      const tiles = Array.from({ length: side * side }, (_, i) =>
        element.tileAt(Math.floor(i / side) + 1, (i % side) + 1),
      );
      return tiles.filter((tile) => tile && tile.step <= element.step).length / 3;
    });
    assert.match((await textsOf(page, ".counts p"))[0], new RegExp(`^${laid} tiles? laid`));
    await assertPainted(page);
  }
});

test("panels that took turns during a scrub all catch up when it stops", async (t) => {
  const page = await open(t, "#k=30&panels=all");
  await tiling(page).evaluate(async (element) => {
    for (let i = 1n; i <= 10n; i++) {
      element.step = i * 123456789012345678n;
      await new Promise(requestAnimationFrame);
    }
  });
  await settle(page);
  const fresh = await open(t, `#k=30&panels=all&step=${await stepOf(page)}`);
  assert.deepEqual(await textsOf(page, ".panel"), await textsOf(fresh, ".panel"));
});

test("a frame is outlined when pointed at, and frames and nodes lead to their calls", async (t) => {
  const page = await open(t, "#k=3&row=3&col=3&step=39&panels=stack,tree");
  const plain = await pictureOf(tiling(page));
  const parent = page.locator(".stack button").nth(1);
  await parent.hover();
  await settle(page);
  assert.notEqual(await pictureOf(tiling(page)), plain);
  await parent.click();
  assert.equal(await stepOf(page), 24n);
  await page.getByRole("button", { name: "The bottom-right call at depth 1: waiting" }).click();
  assert.equal(await stepOf(page), 64n);
});

test("a deep tree folds its middle, and unfolds on request", async (t) => {
  const page = await open(t, "#k=30&step=90&panels=tree");
  assert.equal(await page.locator(".level").count(), 6);
  await page.getByRole("button", { name: "24 levels between" }).click();
  await settle(page);
  assert.equal(await page.locator(".level").count(), 30);
});

test("the debugger's moves work from buttons", async (t) => {
  const page = await open(t, "#k=3&row=3&col=3&step=3&panels=code");
  for (const [name, step] of [
    ["Step over", 23n],
    ["Step into", 24n],
    ["Next tile", 26n],
    ["Step out", 43n],
    ["Previous tile", 41n],
  ]) {
    await page.getByRole("button", { name }).click();
    assert.equal(await stepOf(page), step, name);
  }
});

test("each listing, as copied, is a program that prints the engine's tiling", async (t) => {
  const page = await open(t, "#k=4&row=11&col=6&panels=code", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const folder = mkdtempSync(join(tmpdir(), "tromino-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: folder, input: "4\n11 6\n", encoding: "utf8" });
  const compiled = (compiler, file) => run(compiler, file, "-o", "program") + run(join(folder, "program"));
  const languages = {
    cpp: ["main.cpp", (file) => compiled(findProgram("cpp"), file)],
    python: ["main.py", (file) => run(findProgram("python"), file)],
    rust: ["main.rs", (file) => compiled("rustc", file)],
  };
  for (const [i, order] of ORDERS.entries()) {
    for (const [code, [file, execute]] of Object.entries(languages)) {
      await set(page, { order, code, lang: i % 2 ? "zh" : "en" });
      await page.locator(".code header button").click();
      await page.locator(".code header", { hasText: /Copied|已复制/ }).waitFor();
      writeFileSync(join(folder, file), await page.evaluate(() => navigator.clipboard.readText()));
      const expected = await tiling(page).evaluate((element) => {
        const all = Array.from({ length: 16 }, (_, n) => n + 1);
        return all
          .map((row) => `${all.map((col) => element.tileAt(row, col)?.tile ?? 0).join(" ")}\n`)
          .join("");
      });
      assert.equal(execute(file), expected, `${code}, ${order}`);
    }
  }
});

test("a listing writes out the four quadrants, and marks the branch that lays the tile", async (t) => {
  const page = await open(t, "#k=2&row=4&col=1&panels=code&code=cpp&step=3");
  const lines = (selector) => page.locator(`.listing ${selector}`).allInnerTexts();
  const branches = async () => (await lines("div")).flatMap((line) => line.match(/if.*\/\/ (.*)/)?.[1] ?? []);
  assert.deepEqual(await branches(), ["top-left", "top-right", "bottom-left", "bottom-right"]);
  assert.match((await lines("[aria-current]")).join(), /^ *int tile = \+\+tiles;[^,]*$/);
  await set(page, { order: "columns" });
  assert.deepEqual(await branches(), ["top-left", "bottom-left", "top-right", "bottom-right"]);
  await set(page, { order: "defect-first", step: 7 });
  assert.deepEqual(
    (await lines("[aria-current]")).flatMap((line) => line.match(/board(.*) =/)?.[1] ?? []),
    ["[r][c]", "[r - 1][c - 1]", "[r - 1][c]"],
  );
});

test("labels are written where they fit, at any k", async (t) => {
  const init = () => {
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => written.push(text);
  };
  const page = await open(t, "#k=30&labels=p1911", { init });
  assert.deepEqual(await page.evaluate(() => written), []);
  await set(page, { camera: { top: 2 ** 30 - 4, left: 2 ** 30 - 4, span: 4 } });
  assert.ok((await page.evaluate(() => written)).includes(String((4n ** 30n - 1n) / 3n)));
});

test("narration keeps quiet during playback, and speaks when it stops", async (t) => {
  const page = await open(t, "#k=10");
  await page.keyboard.press("Space");
  const status = page.getByRole("status");
  await status.filter({ hasText: "Pause to read" }).waitFor();
  assert.equal(await status.getAttribute("aria-live"), "off");
  await page.keyboard.press("Space");
  await settle(page);
  assert.equal(await status.getAttribute("aria-live"), "polite");
});

test("a clicker gives the whole lecture, in each language", async (t) => {
  for (const [lang, claim, done] of [
    ["en", "The claim", "5 tiles cover"],
    ["zh", "命题", "5 块 L 型骨牌"],
  ]) {
    const page = await open(t, `#mode=proof&k=2&row=1&col=2&lang=${lang}`);
    assert.equal(await page.locator("h2").innerText(), claim);
    const said = new Set();
    for (let click = 0; click < 9 + 20; click++) {
      await page.keyboard.press("PageDown");
      await settle(page);
      said.add(await page.getByRole("status").innerText());
    }
    assert.equal(said.size, 29);
    assert.ok([...said].at(-1).startsWith(done));
  }
});

test("the proof redraws when the defect moves", async (t) => {
  const page = await open(t, "#mode=proof&k=3&row=1&col=1&stage=centre");
  assert.ok((await page.getByRole("status").innerText()).includes(cell([5, 5])));
  await page.mouse.click(...(await cellPoint(page, 8, 8, 8)));
  await page.getByRole("status").filter({ hasText: "(4, 4), (4, 5), (5, 4)" }).waitFor();
  await page.getByRole("button", { name: "The smallest case" }).click();
  await page.getByRole("button", { name: "Hole in the top-left cell" }).click();
  assert.deepEqual(await get(page, "row", "col"), { row: 7, col: 7 });
  assert.equal((await get(page, "event")).event.size, 2);
});

test("keys work without a click, get past a slider, and stay out of a box", async (t) => {
  const page = await open(t, "#k=3");
  for (const [key, step] of [
    ["Home", 0n],
    ["ArrowRight", 1n],
    ["PageDown", 2n],
    ["PageUp", 1n],
    ["End", 84n],
    ["ArrowLeft", 83n],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await stepOf(page), step, key);
  }
  await page.getByRole("slider", { name: "Size k" }).press("PageUp");
  await page.getByRole("spinbutton", { name: "Size k" }).press("Home");
  assert.deepEqual(await get(page, "k", "step"), { k: 3, step: 82n });
  await page.locator("canvas").press("?");
  assert.match(await page.getByRole("dialog").innerText(), /PageDown/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("f");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("the language comes from `lang`, then the host page, then the browser", async (t) => {
  const tags =
    '<tromino-tiling></tromino-tiling><div lang="en-GB"><tromino-tiling></tromino-tiling><tromino-tiling lang="zh-CN"></tromino-tiling></div>';
  const guest = await host(t, tags, { locale: "zh-CN" });
  assert.deepEqual(
    (await textsOf(guest, "[part~=play]")).map((text) => text.trim()),
    ["播放", "Play", "播放"],
  );
  const page = await open(t, "", { locale: "zh-CN" });
  await page.getByRole("status").filter({ hasText: "特殊方格" }).waitFor();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("status").filter({ hasText: "defect" }).waitFor();
});

test("keys alone reach the panels, the size, the depth and the other modes", async (t) => {
  const page = await open(t, "#mode=proof&k=3&stage=count");
  for (const key of ["PageDown", "PageUp"]) await page.keyboard.press(key);
  await page.getByRole("heading", { name: "Count the tiles" }).waitFor();
  for (const key of ["1", "6", "7", "7", "6", "9", ".", "End", "["]) await page.keyboard.press(key);
  assert.deepEqual(await get(page, "k", "depth", "panels"), {
    k: 4,
    depth: 2,
    panels: "narration legend counts",
  });
});

test("rows and columns are numbered where their cells are", async (t) => {
  const page = await open(t, "#k=5&camera=8,4,8");
  assert.deepEqual((await textsOf(page, ".ruler.top i")).join(), "9,10,11,12,13,14,15,16");
  const { x, width } = await page.locator(".ruler.left i", { hasText: "7" }).boundingBox();
  assert.ok(Math.abs(x + width / 2 - (await cellPoint(page, 1, 3, 8))[0]) < 1);
});
