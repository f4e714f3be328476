// Figures that the prose drives.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { countWork, get, pictureOf, set, stepOf, tiling, until, workAtRest } from "./board.js";
import { cellPoint, fingers, PHONE, session, settle } from "./harness.js";
import { examples } from "./manual.js";

const { host } = await session(after);
const figure = (attributes = "", inside = "") =>
  `<tromino-tiling id="f" k="3" controls="none" style="width:320px" ${attributes}>${inside}</tromino-tiling>`;
const cue = (attributes, words) => `<tromino-cue for="f" ${attributes}>${words}</tromino-cue>`;
const scrolled = (attributes, words) =>
  `<p style="margin:0 0 500px">${cue(`on="scroll" ${attributes}`, words)}</p>`;
const CENTRE = cue('highlight="depth(0)"', "centre");
const TALL = '<div style="height:1500px"></div>';

const words = (page, text) => page.getByText(text, { exact: true });
const highlightOf = async (page) => (await get(page, "highlight")).highlight;
const away = (page) => page.mouse.move(1000, 5);
async function read(page, text) {
  await words(page, text).evaluate((element) => element.scrollIntoView({ block: "center" }));
  await settle(page);
}

test("a cue applies while it is pointed at, and then the picture is as it was", async (t) => {
  const page = await host(t, `<p>${CENTRE}</p>${figure()}`);
  const before = await pictureOf(tiling(page));
  await words(page, "centre").hover();
  await settle(page);
  assert.notEqual(await pictureOf(tiling(page)), before);
  assert.equal(await page.locator("tromino-cue[active]").count(), 1);
  await away(page);
  await settle(page);
  assert.equal(await pictureOf(tiling(page)), before);
  assert.equal(await page.locator("tromino-cue[active]").count(), 0);
});

test("a cue gives back all that it moved, even by changing k", async (t) => {
  const page = await host(
    t,
    cue('k="1" speed="9" panels="code"', "small") +
      figure('row="7" col="5" step="30" depth="1" camera="1,1,4" highlight="tile(8,8)"'),
  );
  const names = ["k", "row", "col", "step", "depth", "camera", "highlight", "speed", "panels"];
  const before = await get(page, ...names);
  await words(page, "small").hover();
  assert.deepEqual(await get(page, "k", "row", "step"), { k: 1, row: 2, step: 4n });
  await away(page);
  assert.deepEqual(await get(page, ...names), before);
  await set(page, { k: 4 });
  assert.notEqual((await get(page, "speed")).speed, before.speed, "the speed is still `auto`");
});

test("by keyboard: focus applies it, Tab and Escape end it, and Enter brings its figure into view", async (t) => {
  const page = await host(t, `${CENTRE} ${cue('explode="1"', "apart")}${TALL}${figure()}`, {
    reducedMotion: "reduce",
  });
  await page.keyboard.press("Tab");
  assert.equal(await highlightOf(page), "depth(0)");
  await page.keyboard.press("Tab");
  assert.deepEqual(await get(page, "highlight", "explode"), { highlight: "", explode: 1 });
  await page.getByRole("button", { name: "apart" }).press("Enter");
  assert.ok((await tiling(page).boundingBox()).y < 768 - 319);
  assert.equal((await get(page, "explode")).explode, 1);
  await page.keyboard.press("Escape");
  assert.equal((await get(page, "explode")).explode, 0);
  await page.keyboard.press("Space");
  assert.equal((await get(page, "explode")).explode, 1);
});

test("by touch: a tap lasts through a scroll and a tap on the figure, until a tap on it or elsewhere", async (t) => {
  const page = await host(t, `<p>${CENTRE}</p>${figure()}<p>elsewhere</p>${TALL}`, PHONE);
  for (const end of ["centre", "elsewhere"]) {
    await words(page, "centre").tap();
    assert.equal(await highlightOf(page), "depth(0)");
    await page.touchscreen.tap(...(await cellPoint(page, 8, 1, 8)));
    assert.deepEqual(await get(page, "highlight", "row"), { highlight: "depth(0)", row: 8 });
    await words(page, end).tap();
    assert.deepEqual(await get(page, "highlight", "row"), { highlight: "", row: 8 });
  }
  await words(page, "centre").tap();
  const touch = await fingers(page);
  await touch("touchStart", [200, 600]);
  for (const y of [560, 500, 440]) await touch("touchMove", [200, y]);
  await touch("touchEnd");
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await highlightOf(page), "depth(0)");
});

test("scrolling puts one cue in force, down the page and back, and keeps what the reader did", async (t) => {
  const page = await host(
    t,
    `<div style="position:fixed;right:0;top:0">${figure('step="0"')}</div><p>top</p>${TALL}
    ${scrolled('step="3"', "one")}${scrolled('explode="1"', `<span>two</span> ${CENTRE}`)}${scrolled('step="end"', "three")}`,
    { init: countWork },
  );
  const expected = { top: [0n, 0], one: [3n, 0], two: [0n, 1], three: [84n, 0] };
  await read(page, "one");
  await page.mouse.click(...(await cellPoint(page, 8, 1, 8)));
  for (const text of ["two", "three", "one", "three", "top", "two"]) {
    await read(page, text);
    assert.deepEqual(Object.values(await get(page, "step", "explode", "row")), [...expected[text], 8], text);
  }
  await words(page, "centre").hover();
  assert.deepEqual(await get(page, "explode", "highlight"), { explode: 1, highlight: "depth(0)" });
  assert.equal(await page.getByRole("button").count(), 1, "a scrolled cue is not a control");
  assert.equal(await workAtRest(page), 0);
});

test("a tap ends when its story moves on to the next step", async (t) => {
  const page = await host(
    t,
    `<div style="position:fixed;right:0;top:0">${figure('step="0"')}</div>${TALL}
    ${scrolled('step="3"', `<span>one</span> ${CENTRE}`)}${scrolled('step="end"', "two")}${TALL}`,
  );
  await read(page, "one");
  await words(page, "centre").click();
  await away(page);
  await page.evaluate(() => scrollBy(0, 40));
  await settle(page);
  assert.deepEqual(await get(page, "step", "highlight"), { step: 3n, highlight: "depth(0)" });
  await read(page, "two");
  assert.deepEqual(await get(page, "step", "highlight"), { step: 84n, highlight: "" });
});

test("a scrolled cue at the very end of a page has its turn, as do those in a scrolling box", async (t) => {
  const fixed = `<div style="position:fixed;right:0;top:0">${figure()}</div>`;
  const steps = `${scrolled('step="3"', "one")}<p>${cue('on="scroll" step="9"', "last")}</p>`;
  const page = await host(t, fixed + TALL + steps);
  await page.evaluate(() => scrollTo(0, 1e6));
  await until(page, (element) => element.step === 9n);
  const boxed = await host(t, `${fixed}<div style="height:90vh;overflow:auto">${TALL}${steps}${TALL}</div>`);
  assert.equal(await stepOf(boxed), 84n);
  await read(boxed, "last");
  assert.equal(await stepOf(boxed), 9n);
});

test("a cue with a step holds playback, one with autoplay plays, and others leave it running", async (t) => {
  const cues = `<p>${CENTRE} ${cue('step="3"', "held")} ${cue('step="0" autoplay speed="20"', "run")}</p>`;
  const page = await host(t, cues + figure('autoplay loop speed="30"'));
  await until(page, (element) => element.playing);
  await words(page, "held").hover();
  await settle(page);
  assert.deepEqual(await get(page, "playing", "step"), { playing: false, step: 3n });
  await words(page, "centre").hover();
  assert.equal((await get(page, "playing")).playing, true);

  const still = await host(t, cues + figure('step="50"'));
  for (let time = 0; time < 2; time++) {
    await words(still, "run").hover();
    await until(still, (element) => element.playing && element.step > 0n && element.step < 50n);
    await away(still);
    await settle(still);
    assert.deepEqual(await get(still, "playing", "step"), { playing: false, step: 50n });
  }
});

test("a cue follows its own changes and removal, and a script's value outlasts it", async (t) => {
  const page = await host(t, cue('explode="1" labels="order"', "words") + figure());
  await words(page, "words").hover();
  await words(page, "words").evaluate((element) => element.setAttribute("explode", "2"));
  await until(page, (element) => element.explode === 2);
  await set(page, { labels: "depth" });
  await words(page, "words").evaluate((element) => element.remove());
  await until(page, (element) => element.explode === 0);
  assert.equal((await get(page, "labels")).labels, "depth");
});

test("a cue's bad value is named while it applies, and a wrong `for` is logged", async (t) => {
  const page = await host(
    t,
    `${cue('highlight="cell(9,9)"', "bad")} <tromino-cue for="none" k="2">lost</tromino-cue>${figure()}`,
  );
  await words(page, "bad").hover();
  await page.getByRole("alert").filter({ hasText: "cell(9,9)" }).waitFor();
  const warned = page.waitForEvent("console", (message) => message.text().startsWith("No figure"));
  await words(page, "lost").click();
  await warned;
  await page.getByRole("alert").waitFor({ state: "detached" });
  assert.equal((await get(page, "k")).k, 3);
});

test("without scripts or wasm, a cue is plain text and the picture inside the tag shows", async (t) => {
  const body = `<p>${CENTRE}</p>${figure("", '<svg role="img" aria-label="stand-in" width="9" height="9"></svg>')}`;
  const standIn = (page) => page.locator("svg[aria-label=stand-in]").isVisible();
  assert.equal(await standIn(await host(t, body)), false);
  for (const policy of ["script-src 'none'", "script-src 'self'"]) {
    const page = await host(t, body, { headers: { "content-security-policy": policy } });
    assert.equal(await standIn(page), true, policy);
    assert.equal(await words(page, "centre").evaluate((e) => getComputedStyle(e).textDecorationLine), "none");
    assert.equal(await page.getByRole("button").count(), 0);
  }
});

test("a locked defect stays for the pointer, the keys and the sliders, and all else works", async (t) => {
  const page = await host(t, '<tromino-tiling k="3" row="3" col="3" locked></tromino-tiling>');
  await page.mouse.click(...(await cellPoint(page, 7, 7, 8)));
  await page.mouse.move(...(await cellPoint(page, 3, 3, 8)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, 6, 2, 8)), { steps: 3 });
  await page.mouse.up();
  for (const key of ["Shift+ArrowDown", "ArrowLeft", "+"]) await page.keyboard.press(key);
  const { camera, ...rest } = await get(page, "row", "col", "step", "camera");
  assert.deepEqual([rest, camera.span], [{ row: 3, col: 3, step: 83n }, 4]);
  const disabled = await page.locator("input:disabled").evaluateAll((all) => all.map(({ name }) => name));
  assert.deepEqual(disabled, ["row", "row", "col", "col"]);
  await set(page, { row: 5, camera: null });
  assert.equal((await get(page, "row")).row, 5);
  await set(page, { locked: null });
  await page.mouse.click(...(await cellPoint(page, 7, 7, 8)));
  assert.equal((await get(page, "row")).row, 7);
});

test("tromino-hover tells of each new cell with its tile, and of leaving, at any k", async (t) => {
  const page = await host(t, figure('row="3" col="3"'));
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("tromino-hover", ({ detail }) => heard.push(detail));
  });
  const tileAt = (row, col) => tiling(page).evaluate((element, cell) => element.tileAt(...cell), [row, col]);
  const [x, y] = await cellPoint(page, 5, 4, 8);
  for (const point of [[x, y], [x + 3, y], await cellPoint(page, 3, 3, 8), [1000, 5]])
    await page.mouse.move(...point);
  await settle(page);
  assert.deepEqual(await page.evaluate(() => heard.splice(0)), [
    { row: 5, col: 4, tile: await tileAt(5, 4) },
    { row: 3, col: 3, tile: null },
    null,
  ]);
  await set(page, { k: 30 });
  await page.mouse.move(x, y);
  await settle(page);
  const [{ row, col, tile }] = await page.evaluate(() => heard);
  assert.deepEqual(tile, await tileAt(row, col));
  assert.ok(Math.abs(row / 2 ** 30 - 4.5 / 8) < 0.05 && Math.abs(col / 2 ** 30 - 3.5 / 8) < 0.05);
});

test("the manual's examples of cues work as written", async (t) => {
  for (const example of [...examples("Cues"), ...examples("Following the scroll")]) {
    const page = await host(t, example + TALL, { reducedMotion: "reduce" });
    const pictures = new Set();
    const cues = await page.locator("tromino-cue").all();
    for (const each of cues) {
      await each.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await each.hover();
      await settle(page);
      pictures.add(await pictureOf(tiling(page)));
      assert.equal(await page.getByRole("alert").count(), 0);
    }
    assert.ok(cues.length > 1 && pictures.size === cues.length, example);
  }
});

test("under reduced motion, a cue that would play a bare figure shows how it ends", async (t) => {
  const page = await host(
    t,
    `<tromino-cue for="f" step="0" to="30" autoplay>plays</tromino-cue>
    <tromino-tiling id="f" k="3" step="5" controls="none" style="width:240px"></tromino-tiling>`,
    { reducedMotion: "reduce" },
  );
  await page.getByText("plays").hover();
  await page.waitForFunction(() => f.step === 30n && !f.playing);
  await page.mouse.move(600, 600);
  await page.waitForFunction(() => f.step === 5n);
});
