import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertPainted, get, pictureOf, set, tiling, until } from "./board.js";
import { cellPoint, seeded, session, settle } from "./harness.js";

const { open, visit } = await session(after);
const hashHas = (page, part) => page.waitForFunction((text) => location.hash.includes(text), part);

/** People keep links. Add to these, and never change one. */
const FROZEN = [
  ["#k=4&row=1&col=3&step=12&lang=zh", { k: 4, row: 1, col: 3, step: 12n, order: "rows", lang: "zh" }],
  ["#", { k: 4, row: 3, col: 6, step: 340n, depth: 3, labels: "none", controls: "full" }],
  [
    "#mode=watch&k=3&order=defect-first&step=end&depth=1&labels=p1911&panels=none",
    { k: 3, order: "defect-first", step: 84n, depth: 1, labels: "p1911", panels: "" },
  ],
  [
    "#k=30&row=1073741824&col=5&step=1537228672809129299&camera=1073741808,0.5,16&panels=code+tree&code=rust&theme=dark",
    {
      row: 2 ** 30,
      step: 1537228672809129299n,
      camera: { top: 1073741808, left: 0.5, span: 16 },
      panels: "code tree",
      code: "rust",
      theme: "dark",
    },
  ],
  [
    "#k=5&from=3&to=40&loop=true&follow=true&speed=2.5&controls=playback&panels=narration,counts",
    {
      from: 3n,
      to: 40n,
      loop: true,
      follow: true,
      speed: 2.5,
      controls: "playback",
      panels: "narration counts",
    },
  ],
  [
    "#k=5&highlight=tile(2,3)+square(9,9,8)+depth(0)&explode=2&marks=none&locked=true&transition=300&theme=print",
    {
      highlight: "tile(2,3) square(9,9,8) depth(0)",
      explode: 2,
      marks: "none",
      locked: true,
      transition: 300,
      theme: "print",
    },
  ],
  ["#k=3&from=10&to=20", { from: 10n, to: 20n, step: 20n }],
  ["#mode=proof&k=3&row=8&col=2&stage=centre", { k: 3, row: 8, col: 2, step: 3n }],
];

test("frozen links open as they always have", async (t) => {
  for (const [hash, expected] of FROZEN) {
    const page = await open(t, hash);
    assert.deepEqual(await get(page, ...Object.keys(expected)), expected, hash);
    assert.equal(await page.getByRole("alert").count(), 0, hash);
  }
});

/** As above, for the other modes: what each shows, and the address that it keeps. */
const FROZEN_MODES = [
  ["#mode=proof&k=3&row=1&col=1&stage=attempt", /A smaller claim gets stuck/],
  ["#mode=proof&k=3&row=1&col=1&stage=strengthen", /A stronger claim is easier/],
  ["#mode=puzzle&rows=8&cols=8&row=3&col=3&tiles=ddaa", /No tiling/],
  ["#mode=puzzle&rows=5&cols=5&row=1&col=1&map=true", /9 of 25 cells work/],
  ["#mode=quiz&seed=2024&order=rows", /2024/],
  ["#mode=check&k=3&row=1&col=8&format=p1911", /P1911/],
  ["#mode=check&k=3&row=1&col=8&base=0", /Count from/],
  ["#mode=check&part=answers&k=2&row=1&col=3&format=b2163&order=rows", /2 2 0 3/],
  ["#mode=code&code=python&format=p1228", /Your program|def /],
];

test("frozen links of the other modes open as they always have", async (t) => {
  for (const [hash, shown] of FROZEN_MODES) {
    const page = await open(t, hash);
    await page.locator("main").filter({ hasText: shown }).waitFor();
    assert.equal(await page.getByRole("alert").count(), 0, hash);
    await page.getByRole("button", { name: "中文" }).click();
    await hashHas(page, "lang=zh");
    const kept = await page.evaluate(() => location.hash.slice(1).split("&"));
    assert.deepEqual(kept.sort(), [...hash.slice(1).split("&"), "lang=zh"].sort());
  }
});

test("the address restores the exact view", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: "中文" }).click();
  const view = {
    k: 20,
    row: 77777,
    col: 5,
    order: "columns",
    step: 9876543210n,
    to: 5n,
    labels: "shape",
    highlight: "cell(105,9) depth(19)",
    marks: "none",
    locked: true,
    transition: 1,
    panels: "legend tree",
    camera: { top: 100.125, left: 3, span: 21.7 },
  };
  await set(page, view);
  await hashHas(page, "camera=100.125,3,21.7");
  const again = await visit(t, page.url());
  assert.deepEqual(await get(again, ...Object.keys(view), "lang"), { ...view, lang: "zh" });
  assert.equal(await pictureOf(tiling(again)), await pictureOf(tiling(page)));
});

test("Back and Forward go between boards and modes", async (t) => {
  const page = await open(t, "#k=3&row=1&col=1");
  await page.mouse.click(...(await cellPoint(page, 6, 7, 8)));
  await hashHas(page, "row=6");
  await page.getByRole("link", { name: "Proof" }).click();
  await page.goBack();
  await page.getByRole("button", { name: "Play" }).waitFor();
  assert.deepEqual(await get(page, "row", "col"), { row: 6, col: 7 });
  await page.goBack();
  await until(page, (element) => element.row === 1);
  await page.goForward();
  await page.goForward();
  await page.getByRole("heading", { name: "The claim" }).waitFor();
});

test("a drag makes one history entry, and playing makes none and few writes", async (t) => {
  const init = () => {
    window.writes = [];
    // The wait between writes ends only when the test says so.
    window.waits = [];
    const wait = setTimeout;
    window.setTimeout = (done, ms) => (ms >= 400 ? waits.push(done) : wait(done, ms));
    for (const name of ["pushState", "replaceState"]) {
      history[name] = (...args) => {
        writes.push(name);
        History.prototype[name].apply(history, args);
      };
    }
  };
  const page = await open(t, "#k=5&row=1&col=1&speed=1500", { init });
  await page.mouse.move(...(await cellPoint(page, 1, 1, 32)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, 30, 30, 32)), { steps: 30 });
  await page.mouse.up();
  await hashHas(page, "row=30");
  assert.deepEqual(await page.evaluate(() => writes.splice(0)), ["pushState"]);
  await page.keyboard.press("Space");
  await until(page, (element) => !element.playing);
  const written = await page.evaluate(() => {
    for (const done of waits.splice(0)) done();
    return writes;
  });
  assert.doesNotMatch(await page.evaluate(() => location.hash), /step/);
  assert.match(String(written), /^replaceState(,replaceState)?$/);
});

test("a bad link gets a message and a working board", async (t) => {
  const page = await open(t);
  const links = [
    ["k=99", "99"],
    ["k=2.5", "2.5"],
    ["k=3&row=9", "9"],
    ["step=1e999", "1e999"],
    ["k=%E0%A4%A", "k must"],
    ["%zz", "%zz"],
    ["mode=toString", "mode must"],
    ["panels=nope", "panels must"],
    ["labels=<b>x</b>", "<b>x</b>"],
    ["lang=xx", "lang must"],
    [`order=${"x".repeat(50000)}`, "xxx…"],
    ["mode=proof&stage=9", "stage must"],
    ["mode=proof&k=0", "k must"],
  ];
  for (const [hash, said] of links) {
    await page.evaluate((text) => Object.assign(location, { hash: text }), hash);
    await page.getByRole("alert").filter({ hasText: said }).waitFor();
    await settle(page);
    await assertPainted(page);
  }
});

test("no link, however scrambled, breaks the page", async (t) => {
  const page = await open(t);
  const random = seeded(7);
  const pick = (list) => list[random(list.length)];
  const attributes = await page.evaluate(() => customElements.get("tromino-tiling").observedAttributes);
  const names = [
    ...attributes,
    ..."mode stage rows cols tiles map seed part format base __proto__".split(" "),
  ];
  const values = [
    "",
    "0",
    "1",
    "3",
    "16",
    "30",
    "-1",
    "1e3",
    "end",
    "proof",
    "puzzle",
    "quiz",
    "check",
    ..."code python answers p1911 attempt strengthen".split(" "),
    "%",
    "%00",
    "1,2,3",
    "0,0,2",
    "NaN",
    "none",
    "print",
    "cell(1,1)+depth(0)",
    "square(1,1,4294967295)",
    "tile(",
    "zh",
    "true",
    "9".repeat(40),
    "😀",
  ];
  for (let i = 0; i < 5 * names.length; i++) {
    const mode = random(2) ? `mode=${pick(["proof", "puzzle", "quiz", "check", "code"])}&` : "";
    const named = [names[i % names.length], ...Array.from({ length: random(5) }, () => pick(names))];
    const hash = mode + named.map((name) => `${name}=${pick(values)}`).join("&");
    await page.evaluate((text) => Object.assign(location, { hash: text }), hash);
    await settle(page);
    assert.ok((await page.locator("main").locator("canvas, textarea, [role=textbox]").count()) > 0, hash);
  }
});

test("a reload just after quick changes loses none of them", async (t) => {
  const page = await open(t, "#k=3&step=0");
  for (let i = 0; i < 3; i++) await page.keyboard.press("PageDown");
  await page.getByRole("button", { name: "中文" }).click();
  await page.reload();
  assert.deepEqual(await get(page, "step", "lang"), { step: 3n, lang: "zh" });
});

test("the lesson's settings outlast a run through the proof", async (t) => {
  const page = await open(t, "#k=3&order=defect-first&labels=order&code=python&speed=2&panels=code");
  await page.keyboard.press("2");
  await settle(page);
  for (const key of ["End", "PageDown"]) await page.keyboard.press(key);
  const kept = { step: 0n, order: "defect-first", labels: "order", code: "python", speed: 2, panels: "code" };
  assert.deepEqual(await get(page, ...Object.keys(kept)), kept);
});

test("Back changes the board, and leaves the language and the theme", async (t) => {
  const page = await open(t, "#k=3&row=1&col=1&lang=en");
  await page.mouse.click(...(await cellPoint(page, 6, 7, 8)));
  await hashHas(page, "row=6");
  await page.getByRole("button", { name: "Light or dark" }).click();
  await page.getByRole("button", { name: "中文" }).click();
  await page.goBack();
  await hashHas(page, "theme=dark");
  await page.reload();
  assert.deepEqual(await get(page, "row", "lang", "theme"), { row: 1, lang: "zh", theme: "dark" });
});

test("Back closes the help, and fast changes of mode stay under a browser's limit on history", async (t) => {
  const page = await open(t, "#k=3");
  await page.keyboard.press("2");
  await page.keyboard.press("?");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const writes = await page.evaluate(() => {
    let count = 0;
    history.pushState = history.replaceState = () => count++;
    for (let i = 0; i < 200; i++) dispatchEvent(new KeyboardEvent("keydown", { key: "21"[i % 2] }));
    return count;
  });
  assert.ok(writes > 10 && writes < 50, String(writes));
});
