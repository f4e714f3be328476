// The puzzle, played as a student would.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { cellPoint, fingers, PHONE, seeded, session, settle } from "./harness.js";

const { open } = await session(after);

const SMALL = "#mode=puzzle&rows=4&cols=4&row=2&col=2";
const LARGE = "#mode=puzzle&k=4&row=3&col=3";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const says = (page, text, role = "status") => page.getByRole(role).filter({ hasText: text }).waitFor();
const linked = (page, name, value) =>
  page.waitForFunction(([n, v]) => new URLSearchParams(location.hash.slice(1)).get(n) === v, [name, value]);
const click = async (page, row, col, cols = 4, options = {}) =>
  page.mouse.click(...(await cellPoint(page, row, col, cols)), options);
const visit = (page, hash) => page.evaluate((to) => location.assign(to), hash);
const picture = (page) => settle(page).then(() => page.locator("canvas").evaluate((c) => c.toDataURL()));

async function press(page, keys) {
  for (const key of keys.split(" "))
    await page.keyboard.press(key.replace(/(Up|Down|Left|Right)$/, "Arrow$1"));
}

async function drag(page, cols, ...cells) {
  for (const [i, [row, col]] of cells.entries()) {
    await page.mouse.move(...(await cellPoint(page, row, col, cols)));
    if (i === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a mouse plays a 4×4 board to the end", async (t) => {
  const page = await open(t, SMALL);
  const bare = await picture(page);
  await page.mouse.move(...(await cellPoint(page, 4, 1, 4)));
  assert.notEqual(await picture(page), bare, "the next tile is previewed");
  await click(page, 4, 1);
  await click(page, 1, 1, 4, { button: "right" });
  await click(page, 1, 1);
  await button(page, "Tile with its gap at the bottom-left").click();
  await click(page, 1, 4);
  await drag(page, 4, [2, 3], [3, 3], [3, 2]);
  await says(page, "4 tiles laid");
  await button(page, "Tile with its gap at the top-left").click();
  await click(page, 4, 4);
  await says(page, "Solved");
  await linked(page, "tiles", "cAAAAcbbcc");
  await button(page, "Try 8×8").click();
  await says(page, "14,177 ways");
});

test("a finger plays it to the end, with the verdict and the buttons on one screen", async (t) => {
  const page = await open(t, SMALL, PHONE);
  const touch = await fingers(page);
  const tap = async (row, col) => page.touchscreen.tap(...(await cellPoint(page, row, col, 4)));
  await tap(3, 3);
  await says(page, "No tiling");
  for (const name of ["Back to the start", "Undo", "Show the recursive way"]) {
    const { y, height } = await button(page, name).boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, name);
  }
  await button(page, "Rotate").tap();
  await linked(page, "tiles", "CC");
  await tap(3, 3);
  await says(page, "15 empty cells");
  await touch("touchStart", await cellPoint(page, 2, 3, 4));
  await touch("touchMove", await cellPoint(page, 3, 3, 4));
  await touch("touchMove", await cellPoint(page, 3, 2, 4));
  await touch("touchEnd");
  for (const row of [1, 4]) for (const col of [1, 4]) await tap(row, col);
  await says(page, "Solved");
});

test("the keyboard alone plays it to the end", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Left r Space Delete");
  await says(page, "15 empty cells");
  await press(
    page,
    "Enter Right Right Right r Space Down Down Down r Space Up Left Space Down Left Left r Space",
  );
  await says(page, "Solved");
  assert.match(await page.getByRole("img", { name: /4×4/ }).getAttribute("aria-label"), /5 tiles laid/);
  await press(page, "Control+z z");
  await says(page, "3 tiles laid");
  await press(page, "y Control+Shift+z");
  await says(page, "Solved");
  await button(page, "Reset").press("Enter");
  await says(page, "15 empty cells");
});

test("a dead end gives its reason and the way out", async (t) => {
  const page = await open(t, "#mode=puzzle&k=3&row=3&col=3&tiles=dd");
  await drag(page, 8, [1, 2], [2, 2], [2, 1]);
  await click(page, 8, 1, 8);
  await says(page, /No tiling\s*Cell \(1,\s1\) is cut off. It went wrong at move 2/);
  await button(page, "Back to move 1").click();
  await says(page, "1 tile laid");
  await button(page, "Hint").click();
  await says(page, "2 tiles laid");
  await button(page, "Finish").click();
  await says(page, "Solved");
  await page.waitForFunction(() => /tiles=dd[a-zA-Z]{40}(&|$)/.test(location.hash));
  await button(page, "Show the recursive way").click();
  const lesson = await page
    .locator("tromino-tiling")
    .evaluate(({ k, row, col, step }) => [k, row, col, step]);
  assert.deepEqual(lesson, [3, 3, 3, 0n]);
  await page.goBack();
  await says(page, "Solved");
});

test("an illegal tile is refused with its reason", async (t) => {
  const page = await open(t, `${SMALL}&tiles=cA`);
  await click(page, 1, 4);
  await says(page, "stick out of the board", "alert");
  await drag(page, 4, [1, 1], [1, 2], [2, 2]);
  await says(page, /cover the defect at \(2,\s2\)/, "alert");
  await drag(page, 4, [3, 3], [4, 3], [4, 2]);
  await says(page, /overlap another at \(4,\s2\)/, "alert");
  await drag(page, 4, [1, 1], [1, 2], [1, 3]);
  await says(page, "make an L", "alert");
  await says(page, "1 tile laid");
});

test("tiles and the defect can be carried, and the board resized", async (t) => {
  const page = await open(t, "#mode=puzzle&rows=5&cols=5&row=1&col=1&tiles=dA");
  await drag(page, 5, [5, 1], [5, 4]);
  await linked(page, "tiles", "dD");
  await drag(page, 5, [1, 1], [5, 5], [3, 3]);
  await linked(page, "row", "3");
  await linked(page, "tiles", "dD");
  await button(page, "Reset").click();
  await says(page, "32 ways");
  await press(page, "Shift+Up Shift+Left");
  await says(page, "No tiling");
  await page.getByLabel("Defect", { exact: true }).uncheck();
  for (const name of ["Rows", "Columns"]) await page.getByLabel(name, { exact: true }).selectOption("6");
  await says(page, "162 ways");
});

test("a reload keeps the position, and undo goes on through its tiles", async (t) => {
  const page = await open(t, SMALL);
  await click(page, 4, 1);
  await drag(page, 4, [1, 2], [1, 1], [2, 1]);
  await linked(page, "tiles", "cAAA");
  await page.reload();
  await says(page, "2 tiles laid");
  await button(page, "Undo").click();
  await linked(page, "tiles", "cA");
});

test("the counts are those of an independent program", async (t) => {
  const page = await open(t, "#mode=puzzle");
  for (const [board, headline] of Object.entries({
    "k=3&row=3&col=3": "14,177 ways to finish",
    "k=2&row=4&col=3": "1 way to finish",
    "rows=5&cols=5&row=1&col=1": "8 ways to finish",
    "rows=5&cols=5&row=2&col=2": "No tiling",
    "rows=5&cols=5&row=3&col=3": "32 ways to finish",
    "rows=6&cols=6": "162 ways to finish",
    "rows=3&cols=3": "No tiling",
    "rows=9&cols=9": "1,193,600 ways to finish",
    "rows=16&cols=16&row=3&col=3": "403,423,939,616,922,259,457,143 ways to finish",
  })) {
    await visit(page, `#mode=puzzle&${board}`);
    await page.getByRole("status").getByText(headline, { exact: true }).waitFor();
  }
});

test("a move does not wait for the solver, nor show the verdict of the position before", async (t) => {
  const init = () => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
    window.headlines = new Set();
    new MutationObserver(() =>
      window.headlines.add(document.querySelector("[role=status] h2")?.textContent),
    ).observe(document, { subtree: true, childList: true, characterData: true });
  };
  const page = await open(t, LARGE, { init });
  await click(page, 8, 8, 16);
  await drag(page, 16, [1, 2], [2, 2], [2, 1]);
  await says(page, /Counting…\s*2 tiles laid/);
  await page.evaluate(() => window.release());
  await says(page, "No tiling");
  assert.deepEqual(await page.evaluate(() => [...window.headlines].filter(Boolean)), [
    "Counting…",
    "No tiling",
  ]);
  await button(page, "Back to move 1").click();
  await button(page, "Finish").click();
  await says(page, "Solved");
});

test("a large board is still counted where workers are forbidden", async (t) => {
  const page = await open(t, LARGE, { init: () => delete window.Worker });
  await says(page, "403,423,939,616,922,259,457,143 ways");
});

test("a damaged link gets a message and a working board", async (t) => {
  const page = await open(t, "#mode=puzzle");
  for (const [link, message, board] of [
    ["k=2&row=2&col=2&tiles=bbc", "tile 2 is cut short", /^4×4.*1 tile laid/],
    ["k=2&row=2&col=2&tiles=bbbb", "tile 2 overlaps", /1 tile laid/],
    ["k=2&row=2&col=2&tiles=%E0%A4%A", "tile 1 is not two letters", /0 tiles laid/],
    ["rows=17&cols=3", "rows must be a whole number from 1 to 16", /^4×3 board, no defect/],
    ["k=99", "k must be a whole number from 1 to 4", /^4×4/],
    ["k=2.5", "“2.5”", /^4×4/],
    ["rows=5&cols=5&row=6&col=1", "row must be a whole number from 1 to 5", /defect at \(2,\s1\)/],
    ["rows=5&cols=5&row=1", "col must be", /defect at \(1,\s1\)/],
    ["rows=<b>2</b>&cols=6", "“<b>2</b>”", /^5×6/],
  ]) {
    await visit(page, `#mode=puzzle&${link}`);
    await says(page, message, "alert");
    assert.match(await page.locator("canvas").getAttribute("aria-label"), board);
  }
  await button(page, "Finish").click();
  await says(page, "Solved");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("random play ends as its link opens", async (t) => {
  const page = await open(t, "#mode=puzzle&rows=5&cols=8&row=2&col=3");
  const roll = seeded(6);
  const keys = "Up Down Left Right Space r Delete z y h b Shift+Up Shift+Right".split(" ");
  const cell = () => [1 + roll(5), 1 + roll(8)];
  for (let i = 0; i < 70; i++) {
    if (roll(5) === 0) await drag(page, 8, cell(), cell(), cell());
    else if (roll(4) === 0) await click(page, ...cell(), 8);
    else await press(page, keys[roll(keys.length)]);
  }
  await button(page, "Tile with its gap at the top-left").click();
  const state = async () => [await page.getByRole("status").innerText(), await picture(page)];
  const played = await state();
  await page.getByRole("link", { name: "Watch" }).click();
  await page.goBack();
  await page.reload();
  assert.deepEqual(await state(), played);
});

test("axe finds nothing in either theme", async (t) => {
  for (const [look, options] of [
    ["theme=light", {}],
    ["theme=dark&lang=zh", PHONE],
  ]) {
    const page = await open(t, `#mode=puzzle&k=3&row=3&col=3&tiles=ddaa&${look}`, options);
    await click(page, 3, 3, 8);
    await page.getByRole("alert").waitFor();
    assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  }
});

test("choosing another board can be undone, and so can the moves before it", async (t) => {
  const page = await open(t, `${SMALL}&tiles=cA`);
  await drag(page, 4, [1, 2], [1, 1], [2, 1]);
  await button(page, "Reset").click();
  await drag(page, 4, [1, 2], [1, 1], [2, 1]);
  await button(page, "6×6").click();
  await says(page, "162 ways");
  await button(page, "Undo").click();
  await linked(page, "tiles", "AA");
  await linked(page, "row", "2");
  await press(page, "z z");
  await linked(page, "tiles", "cAAA");
});

test("a tap on a corner of the board lays the tile that bends there", async (t) => {
  const page = await open(t, SMALL, PHONE);
  for (const row of [1, 4])
    for (const col of [4, 1]) await page.touchscreen.tap(...(await cellPoint(page, row, col, 4)));
  await says(page, /1 way to finish\s*4 tiles laid/);
});

test("PageDown goes on to the proof, on a board that has one", async (t) => {
  const page = await open(t, "#mode=puzzle&rows=6&cols=6");
  await page.keyboard.press("PageDown");
  await button(page, "8×8").click();
  await page.keyboard.press("PageDown");
  for (const [name, value] of Object.entries({ mode: "proof", k: "3", row: "3", col: "3" }))
    await linked(page, name, value);
});

test("5×5 fails by the counting argument, which is drawn on the board", async (t) => {
  const init = () => {
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = (text) => written.add(text);
  };
  const page = await open(t, "#mode=puzzle&rows=5&cols=5&row=1&col=2", { init });
  await says(page, /two of the 9 numbered cells, the empty ones whose row and column are both odd.*only 8/);
  await settle(page);
  assert.equal(await page.evaluate(() => [...written].join("")), "123456789");
  await visit(page, "#mode=puzzle&rows=5&cols=5&row=2&col=2&lang=zh");
  await says(page, /9 个空白格行、列都是奇数.*8 块/);
});

/** Holds each job for the worker until `window.release()`, and can make the next one fail. */
function leashWorker() {
  const post = Worker.prototype.postMessage;
  const held = [];
  Worker.prototype.postMessage = function (message) {
    if (!message.name) return post.call(this, message);
    held.push([this, message]);
  };
  window.held = held;
  window.release = () => post.call(...held.shift());
  window.kill = () => held.shift()[0].dispatchEvent(new ErrorEvent("error", { message: "died" }));
}

async function onJob(page, action) {
  await page.waitForFunction(() => window.held.length > 0);
  await page.evaluate((name) => window[name](), action);
}

test("the map of defects waits to be asked for, fills in from a worker, and outlives its death", async (t) => {
  const page = await open(t, "#mode=puzzle&rows=5&cols=5&row=1&col=1&tiles=dA", { init: leashWorker });
  assert.equal(page.workers().length, 0);
  await button(page, "Where can the defect be?").click();
  await says(page, "0 of 25 counted");
  const empty = await picture(page);
  await onJob(page, "release");
  await says(page, "4 of 25 counted");
  assert.notEqual(await picture(page), empty);
  await onJob(page, "kill");
  await says(page, "worker stopped before it had finished", "alert");
  await button(page, "Try again").click();
  for (let left = 5; left > 0; left--) await onJob(page, "release");
  await says(page, "9 of 25 cells work");
  await click(page, 3, 3, 5);
  await page.getByText(/Defect at \(3,\s3\): 32 tilings/).waitFor();
  await linked(page, "map", "true");
  await press(page, "h Escape");
  await says(page, "1 tile laid");
  await linked(page, "row", "3");
});

test("the map follows the board's size, and says when the area rules out every cell", async (t) => {
  const page = await open(t, "#mode=puzzle&k=4&map=true");
  await button(page, "7×7").click();
  await says(page, "Every cell works");
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  await button(page, "6×6").click();
  await says(page, /No cell works.*35, is not a multiple of 3/s);
});

test("a blocked or dead worker is named, the verdict still comes, and the next move tries again", async (t) => {
  const blocked = await open(t, LARGE, { init: () => delete window.Worker });
  await blocked.getByText("did not let start").waitFor();
  await press(blocked, "m");
  await says(blocked, "did not let start", "alert");

  const page = await open(t, LARGE, { init: leashWorker });
  await onJob(page, "kill");
  await says(page, "403,423,939,616,922,259,457,143 ways");
  await page.getByText("worker stopped").waitFor();
  await click(page, 8, 8, 16);
  await onJob(page, "release");
  await page.getByText("worker stopped").waitFor({ state: "detached" });
  await says(page, /ways to finish\s*1 tile laid/);
});

test("a phone zooms a large board by button or by pinch, and a tap lands where it looks", async (t) => {
  const still = { ...PHONE, reducedMotion: "reduce" };
  const page = await open(t, LARGE, still);
  const touch = await fingers(page);
  const at = (row, col) => cellPoint(page, row, col, 16);
  await touch("touchStart", await at(13, 13), await at(16, 16));
  await touch("touchMove", await at(10, 10), await at(16, 16));
  await touch("touchEnd");
  await page.getByText("Two fingers move the board").waitFor();
  await says(page, "255 empty cells");
  await settle(page);
  await page.touchscreen.tap(...(await at(12, 12)));
  await page.waitForFunction(() => /tiles=[mnMN]{2}&/.test(location.hash));
  await page.getByRole("button", { name: /^Fit/ }).tap();
  await page.getByText("Tap a cell to lay a tile").waitFor();

  const tall = await open(t, "#mode=puzzle&rows=16&cols=6", still);
  await tall.getByRole("button", { name: /^Zoom in/ }).tap();
  await press(tall, "s s s s d d d d");
  await settle(tall);
  await tall.touchscreen.tap(...(await cellPoint(tall, 16, 6, 6)));
  await linked(tall, "tiles", "oe");
});

test("one tap too many on Hint, or on the size in play, changes nothing", async (t) => {
  const page = await open(t, SMALL, PHONE);
  const { x, y, width, height } = await button(page, "Hint").boundingBox();
  for (let tap = 0; tap < 5; tap++) await button(page, "Hint").tap();
  await says(page, "Solved");
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await button(page, "Hint").tap({ force: true });
  await button(page, "4×4").tap();
  await settle(page);
  assert.match(await page.locator("canvas").getAttribute("aria-label"), /^4×4.*5 tiles laid/);
});

test("a reload keeps a tile that the address has yet to hear of, and the position behind the lesson", async (t) => {
  const page = await open(t, SMALL, PHONE);
  await page.evaluate(() => Object.assign(history, { replaceState() {}, pushState() {} }));
  await page.touchscreen.tap(...(await cellPoint(page, 4, 1, 4)));
  await page.reload();
  await says(page, "1 tile laid");
  await linked(page, "tiles", "cA");
  await button(page, "Show the recursive way").tap();
  await page.reload();
  await page.getByRole("link", { name: "Puzzle" }).tap();
  await says(page, "1 tile laid");
  await visit(page, "#mode=puzzle&rows=6");
  await page.reload();
  await says(page, "162 ways");
});
