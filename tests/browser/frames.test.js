// What Share gives for each mode: a link, a frame that shows the view whole, and pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { get } from "./board.js";
import { session, settle } from "./harness.js";

const { open, host, visit } = await session(after);
const WIDTHS = [340, 700, 900];

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const snippet = (page, name) => page.getByRole("textbox", { name }).inputValue();

async function share(t, hash) {
  const page = await open(t, hash);
  await press(page, "Share");
  await page.getByRole("button", { name: "Copy link" }).waitFor();
  return page;
}

/** A post with the frame that Share writes for a view. */
async function framed(t, hash, controls = "playback") {
  const page = await share(t, hash);
  await page.getByRole("dialog").getByRole("combobox", { name: "Controls" }).selectOption(controls);
  const post = await host(t, `<body style="margin:0">${await snippet(page, /^iframe/)}`, {
    reducedMotion: "reduce",
    colorScheme: "dark",
  });
  await page.close();
  const frame = post.frames()[1];
  await frame.locator("canvas").first().waitFor();
  assert.equal(await frame.locator("html").getAttribute("data-theme"), "light", "as the white post is");
  return { post, frame };
}

async function assertWhole({ post, frame }, what) {
  for (const width of WIDTHS) {
    await post.setViewportSize({ width, height: 800 });
    await frame.waitForFunction((wanted) => innerWidth === wanted, width);
    await settle(frame);
    const hidden = await frame.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    assert.equal(hidden, 0, `${what} at ${width}`);
  }
}

test("the lesson's frame is tall enough for its controls and every chosen panel", async (t) => {
  for (const [hash, controls, panels] of [
    ["#k=3", "none", 0],
    ["#k=3&panels=narration,legend", "none", 0],
    ["#k=3", "full", 0],
    ["#k=3&step=30&panels=code,stack", "playback", 2],
    ["#k=9&step=30&panels=all&lang=en", "playback", 4],
  ]) {
    const view = await framed(t, hash, controls);
    await assertWhole(view, `${hash} ${controls}`);
    const uncovered = await view.frame.locator("[part~=panel]").evaluateAll(
      (all) =>
        all.filter((panel) => {
          const { left, width, bottom } = panel.getBoundingClientRect();
          return panel.contains(panel.getRootNode().elementFromPoint(left + width / 2, bottom - 4));
        }).length,
    );
    assert.equal(uncovered, panels, hash);
  }
});

test("a frame shows every stage of the proof, and a quiz's answers and their explanation", async (t) => {
  const proof = await framed(t, "#mode=proof");
  for (const stage of await proof.frame.locator(".turner ol button").all()) {
    await stage.click();
    await assertWhole(proof, await stage.getAttribute("title"));
  }
  const quiz = await framed(t, "#mode=quiz&seed=1");
  await assertWhole(quiz, "a question");
  await press(quiz.frame, "Top right");
  await assertWhole(quiz, "a wrong answer");
  await assertWhole(await framed(t, "#mode=puzzle&rows=5&cols=5&row=2&col=2"), "the puzzle");
});

test("with controls=none the puzzle is its board, undo and verdict, and gives nothing away", async (t) => {
  const view = await framed(t, "#mode=puzzle&rows=5&cols=5&row=2&col=2", "none");
  const { frame } = view;
  await assertWhole(view, "the bare puzzle");
  const controls = frame.locator(":is(a, button, input, select, summary):visible");
  assert.deepEqual(await controls.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)), ["Undo"]);
  assert.doesNotMatch(await frame.locator("main").innerText(), /No tiling|ways/);
  const state = async () => [
    await frame.getByRole("status").innerText(),
    await frame.evaluate(() => location.hash),
  ];
  const before = await state();
  for (const key of ["h", "PageDown", "Shift+ArrowDown", "2"]) await frame.locator("canvas").press(key);
  assert.deepEqual(await state(), before);
  const { width } = await frame.locator("canvas").boundingBox();
  await frame.locator("canvas").click({ position: { x: 0.72 * width, y: 0.72 * width } });
  await frame.getByRole("status").filter({ hasText: "No tiling" }).waitFor();
  await assertWhole(view, "its verdict");
  await view.post.emulateMedia({ media: "print" });
  await settle(frame);
  assert.deepEqual(
    [await frame.locator(".handout").count(), await frame.locator("canvas").isVisible()],
    [0, true],
  );
  await view.post.emulateMedia({ media: "screen" });
  await controls.click();
  assert.doesNotMatch(await frame.locator("main").innerText(), /No tiling/);
});

test("on a public host, the frame loads the page from there", async (t) => {
  const page = await open(t);
  const local = new URL(page.url()).origin;
  await page.route("https://example.org/**", async (route) =>
    route.fulfill({ response: await route.fetch({ url: local + new URL(route.request().url()).pathname }) }),
  );
  await page.goto("https://example.org/site/index.html#k=3");
  await press(page, "Share");
  assert.match(await snippet(page, /^iframe/), /src="https:\/\/example\.org\/site\/index\.html#k=3/);
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /only on this computer/);
});

test("the link keeps the proof's zoom, and says what stays behind in other modes", async (t) => {
  const proof = await open(t, "#mode=proof&k=5&stage=induction");
  await proof.keyboard.press("+");
  await press(proof, "Share");
  const { camera } = await get(proof, "camera");
  assert.equal(camera.span, 16);
  assert.deepEqual(await get(await visit(t, await snippet(proof, "Link")), "camera"), { camera });
  for (const [mode, what] of Object.entries({ check: /output stays behind/, quiz: /score stay behind/ }))
    assert.match(await (await share(t, `#mode=${mode}`)).getByRole("dialog").innerText(), what);
});

test("the proof, the puzzle and the quiz each save their own board", async (t) => {
  const save = async (page, kind) => {
    await press(page, kind);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Download ${kind}`)]);
    return readFileSync(await download.path());
  };
  const drawings = new Set();
  for (const [hash, size] of [
    ["#mode=proof&stage=split", [1024, 1024]],
    ["#mode=proof&stage=centre", [1024, 1024]],
    ["#mode=puzzle&rows=3&cols=6", [1024, 512]],
    ["#mode=quiz&seed=1", [1024, 1024]],
  ]) {
    const page = await share(t, hash);
    const png = await save(page, "PNG");
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], size, hash);
    const plain = String(await save(page, "SVG"));
    await page.getByLabel("Row and column numbers").check();
    const numbers = (svg) => svg.split("<text").length;
    assert.ok(numbers(String(await save(page, "SVG"))) > numbers(plain), hash);
    drawings.add(plain);
    assert.equal(await page.locator(".export").getByRole("status").innerText(), "", hash);
    await page.close();
  }
  assert.equal(drawings.size, 4);
});

test("the checker offers a picture once it has an output, and a handout is printed without the dialog", async (t) => {
  const page = await share(t, "#mode=check");
  assert.equal(await page.getByRole("button", { name: "Download SVG" }).count(), 0);
  await page.keyboard.press("Escape");
  await page.locator("textarea").first().fill("1 1\n0 1");
  await page.locator("canvas").waitFor();
  await press(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download SVG")]);
  assert.equal(String(readFileSync(await download.path())).match(/>1<\/text>/g).length, 3);

  const quiz = await share(t, "#mode=quiz&seed=1");
  await quiz.evaluate(() => {
    window.print = () => Object.assign(window, { covered: !!document.querySelector("dialog[open]") });
  });
  await press(quiz, "Print a handout");
  assert.equal(await quiz.evaluate(() => window.covered), false);
});
