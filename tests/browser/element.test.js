import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertPainted, countWork, get, set, stepOf, tiling, until, workAtRest } from "./board.js";
import { session } from "./harness.js";

const { host } = await session(after);
const SMALL = '<tromino-tiling k="3" row="3" col="3"></tromino-tiling>';

test("opens finished, and answers questions about the run", async (t) => {
  const page = await host(t, SMALL);
  assert.deepEqual(await get(page, "step", "totalSteps", "order"), {
    step: 84n,
    totalSteps: 84n,
    order: "rows",
  });
  const answers = await tiling(page).evaluate(async (element) => {
    await element.ready;
    element.step = 0;
    const start = [element.event, element.stack];
    element.step = 3n;
    const placed = element.event;
    element.next();
    return {
      start,
      placed,
      sizes: element.stack.map(({ size }) => size),
      defect: element.tileAt(3, 3),
      tile: element.tileAt(5, 5),
    };
  });
  const place = {
    step: 3n,
    kind: "place",
    depth: 0,
    top: 1,
    left: 1,
    size: 8,
    hole: [3, 3],
    quadrant: "top-left",
    tile: 1n,
    cells: [
      [4, 5],
      [5, 4],
      [5, 5],
    ],
  };
  assert.deepEqual(answers, {
    start: [null, []],
    placed: place,
    sizes: [8, 4],
    defect: null,
    tile: { ...place, shape: 1, p1911: 11n },
  });
});

test("steps at k = 30 never lose a digit", async (t) => {
  const page = await host(t, '<tromino-tiling k="30" step="1234567890123456789"></tromino-tiling>');
  await page.getByRole("button", { name: "Next step" }).click();
  const { step, totalSteps, event } = await get(page, "step", "totalSteps", "event");
  assert.deepEqual(
    [step, event.step, totalSteps],
    [1234567890123456790n, 1234567890123456790n, (4n * (4n ** 30n - 1n)) / 3n],
  );
});

test("properties set in one task work in any sequence, as do attributes", async (t) => {
  const page = await host(t, '<tromino-tiling step="5000" col="900" row="1000" k="10"></tromino-tiling>');
  assert.deepEqual(await get(page, "k", "row", "col", "step"), { k: 10, row: 1000, col: 900, step: 5000n });
  await set(page, { row: 4000, step: 9000000n, k: 12 });
  assert.deepEqual(await get(page, "k", "row", "step"), { k: 12, row: 4000, step: 9000000n });
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("lowering k brings the defect along, and a finished board stays finished", async (t) => {
  const page = await host(t, '<tromino-tiling k="6" row="60" col="2"></tromino-tiling>');
  await set(page, { k: 2 });
  assert.deepEqual(await get(page, "row", "col", "step", "depth"), { row: 4, col: 2, step: 20n, depth: 1 });
  await set(page, { k: 4 });
  assert.deepEqual(await get(page, "step", "depth"), { step: 340n, depth: 3 });
  await assertPainted(page);
});

test("each bad value is named with its range, and the last good board stays", async (t) => {
  const page = await host(t, SMALL);
  await page.evaluate(() =>
    addEventListener("tromino-error", ({ detail }) => Object.assign(window, { detail })),
  );
  const cases = [
    ["k", "99", "from 1 to 30"],
    ["k", "2.5", "from 1 to 30"],
    ["k", "", "from 1 to 30"],
    ["row", "9", "from 1 to 8"],
    ["col", "0", "from 1 to 8"],
    ["step", "1e999", "from 0 to 84"],
    ["step", "-1", "from 0 to 84"],
    ["to", "85", "from 0 to 84"],
    ["depth", "3", "from 0 to 2"],
    ["speed", "0", "above 0"],
    ["order", "<img src=x onerror=alert(1)>", "rows, columns or defect-first"],
    ["panels", "code nonsense", "narration, legend"],
    ["labels", "constructor", "p1911"],
    ["loop", "constructor", "true or false"],
    ["lang", "fr", "en or zh"],
    ["theme", "blue", "light, dark or print"],
    ["controls", "some", "playback"],
    ["camera", "0,0,9", "from 2 to 8"],
  ];
  for (const [name, value, range] of cases) {
    await tiling(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
    const text = await page
      .getByRole("alert")
      .filter({ hasText: `“${value}”` })
      .filter({ hasText: `${name} must` })
      .innerText();
    assert.ok(text.startsWith(`${name} must be`) && text.includes(range), text);
    assert.deepEqual(await page.evaluate(() => detail), { name, value, message: text });
  }
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual(await get(page, "k", "row", "col", "step"), { k: 3, row: 3, col: 3, step: 84n });
  await assertPainted(page);
  await set(page, { row: 1 });
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a bad argument is a RangeError, and the engine carries on", async (t) => {
  const page = await host(t, SMALL);
  for (const row of [0, 9, 1.5, Number.NaN, -1n, "x", null]) {
    await assert.rejects(
      tiling(page).evaluate((element, given) => element.tileAt(given, 1), row),
      new RegExp(`RangeError: row must be a whole number from 1 to 8, not ${row}`),
    );
  }
  await assertPainted(page);
});

test("tileAt takes numbers as text, as a data attribute gives them", async (t) => {
  const page = await host(t, SMALL);
  const [typed, counted] = await tiling(page).evaluate((e) => [e.tileAt("2", " 2"), e.tileAt(2, 2)]);
  assert.deepEqual(typed, counted);
});

test("a board opens inside `from` and `to`, unless `step` says otherwise", async (t) => {
  const page = await host(t, '<tromino-tiling k="3" from="10" to="20"></tromino-tiling>');
  assert.equal(await stepOf(page), 20n);
  await set(page, { from: 30, to: 40 });
  assert.equal(await stepOf(page), 30n);
  await set(page, { step: 2, to: 50 });
  assert.equal(await stepOf(page), 2n);
  await set(page, { step: null });
  assert.equal(await stepOf(page), 50n);
});

test("one change event tells of all that a task set", async (t) => {
  const page = await host(t, SMALL);
  await page.evaluate(() => {
    window.changes = [];
    addEventListener("tromino-change", ({ detail }) => changes.push(detail));
  });
  await set(page, { k: 2, row: 1, step: 5 });
  await set(page, { k: 2 });
  assert.deepEqual(await page.evaluate(() => changes), [
    { k: 2, row: 1, col: 3, order: "rows", step: 5n, playing: false },
  ]);
});

test("playback follows the clock, whatever the frame rate", async (t) => {
  for (const gap of [10, 250]) {
    const page = await host(t, '<tromino-tiling k="5" speed="100"></tromino-tiling>');
    const step = await tiling(page).evaluate((element, ms) => {
      let waiting = [];
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      element.play();
      for (let now = 0; now <= 2000; now += ms) {
        const due = waiting;
        waiting = [];
        for (const callback of due) callback(now);
      }
      return element.step;
    }, gap);
    assert.equal(step, 200n);
  }
});

test("the default speed lets a class follow k = 3, and ends any large board in about a minute", async (t) => {
  const page = await host(t, SMALL);
  assert.equal((await get(page, "speed")).speed, 1);
  for (const k of [6, 10, 30]) {
    await set(page, { k });
    const { speed, totalSteps } = await get(page, "speed", "totalSteps");
    assert.ok(Math.abs(Number(totalSteps) / speed - 60) < 30);
  }
});

test("plays from `from` to `to`, and round again with `loop`", async (t) => {
  const page = await host(t, '<tromino-tiling k="3" from="10" to="20" speed="60"></tromino-tiling>');
  await tiling(page).evaluate((element) => {
    window.steps = [];
    element.addEventListener("tromino-change", ({ detail }) => steps.push(Number(detail.step)));
    element.play();
  });
  await until(page, (element) => !element.playing);
  assert.equal(await stepOf(page), 20n);
  await set(page, { loop: true });
  await tiling(page).evaluate((element) => element.play());
  await page.waitForFunction(() => steps.filter((step) => step === 10).length >= 3);
  assert.ok(await page.evaluate(() => steps.every((step) => step >= 10 && step <= 20)));
});

test("cells have the colour of their tile, at each size, ratio and theme, and deep inside k = 30", async (t) => {
  for (const [deviceScaleFactor, theme] of [
    [1, "light"],
    [1.5, "dark"],
    [2, "light"],
  ]) {
    const page = await host(
      t,
      `<tromino-tiling controls="none" theme="${theme}" style="width:640px"></tromino-tiling>`,
      { deviceScaleFactor },
    );
    assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width), 640 * deviceScaleFactor);
    const far = 2 ** 30;
    for (const view of [
      { k: 1, row: 2, col: 1 },
      { k: 4, row: 9, col: 2, step: 171, order: "defect-first" },
      { k: 6, row: 40, col: 11, step: "end", depth: 3 },
      { k: 7, depth: "all" },
      { k: 30, row: 700000001, col: 123456789, camera: "699999990.25,123456770.5,33.3" },
      { camera: { top: far - 20, left: far - 20, span: 20 } },
      { camera: { top: far / 2 - 5, left: far / 2 - 7, span: 13 }, step: 3 },
    ]) {
      await set(page, view);
      await assertPainted(page);
    }
  }
});

test("an idle board does no work, and wasm memory stays small at any k", async (t) => {
  const page = await host(t, '<tromino-tiling panels="all" labels="p1911"></tromino-tiling>', {
    init: countWork,
    deviceScaleFactor: 2,
  });
  for (const k of [7, 8, 12, 30]) await set(page, { k, step: 1000 });
  assert.equal(await workAtRest(page), 0);
  assert.ok((await page.evaluate(() => wasmMemory.buffer.byteLength)) < 16e6);
});

test("a landing tile fades in, unless the reader asks for less motion", async (t) => {
  for (const [reducedMotion, animated] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await host(t, '<tromino-tiling k="2" row="1" col="1" step="2"></tromino-tiling>', {
      reducedMotion,
    });
    const first = await tiling(page).evaluate(async (element) => {
      element.next();
      await new Promise(requestAnimationFrame);
      const canvas = element.shadowRoot.querySelector("canvas");
      return [...canvas.getContext("2d").getImageData(canvas.width * 0.625, canvas.width * 0.625, 1, 1).data];
    });
    assert.equal(first.join() !== "55,40,135,255", animated);
  }
});

test("without wasm it says so", async (t) => {
  const page = await host(t, SMALL, { headers: { "content-security-policy": "script-src 'self'" } });
  assert.match(await page.getByRole("alert").innerText(), /needs WebAssembly/);
  await assert.rejects(
    tiling(page).evaluate((element) => element.ready),
    /needs WebAssembly/,
  );
});
