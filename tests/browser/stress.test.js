import assert from "node:assert/strict";
import { after, test } from "node:test";
import { countWork, get, pictureOf, set, tiling } from "./board.js";
import { seeded, session, settle } from "./harness.js";

const { host } = await session(after, "--js-flags=--expose-gc", "--enable-precise-memory-info");
const STATE =
  "k row col order step from to depth labels camera follow controls panels code lang theme highlight explode marks locked".split(
    " ",
  );
const KEYS =
  "ArrowLeft ArrowRight PageDown Home End Space + + - 0 w a s d g c i o u n p Shift+ArrowUp Shift+ArrowRight".split(
    " ",
  );

test("any sequence of changes ends as setting the final values does", async (t) => {
  const options = { reducedMotion: "reduce" };
  const page = await host(t, "<tromino-tiling></tromino-tiling>", options);
  for (let seed = 1; seed <= 6; seed++) {
    const random = seeded(seed);
    const pick = (list) => list[random(list.length)];
    const count = () => pick([random(4), random(40), random(2 ** 30), "end", "x", -1, null]);
    const values = {
      k: () => pick([1, 2, 3, 4, 7, 12, 30, 31, null]),
      ...Object.fromEntries(
        ["row", "col", "step", "from", "to", "depth", "speed"].map((name) => [name, count]),
      ),
      order: () => pick(["rows", "columns", "defect-first", "?"]),
      labels: () => pick(["depth", "order", "p1911", "shape", null]),
      panels: () => pick(["all", "", "tree narration", null]),
      controls: () => pick(["none", "playback", "full"]),
      theme: () => pick(["dark", "light", "print", "auto"]),
      highlight: () => pick(["depth(0)", "tile(2,2) square(1,1,2)", "cell(100,100)", "?", null]),
      explode: () => pick([0, 1, 3, 4]),
      marks: () => pick(["all", "none"]),
      locked: () => pick([true, false, null]),
      lang: () => pick(["en", "zh"]),
    };
    const name = () => pick(Object.keys(values));
    const actions = [
      (key) =>
        tiling(page).evaluate(
          (element, [n, v]) => void Object.assign(element, { [n]: v }),
          [key, values[key]()],
        ),
      (key) =>
        tiling(page).evaluate(
          (element, [n, v]) => (v === null ? element.removeAttribute(n) : element.setAttribute(n, v)),
          [key, values[key]()],
        ),
      () =>
        tiling(page).evaluate(
          (element, method) => void element[method](),
          pick(["play", "pause", "next", "previous", "toSVG"]),
        ),
      () => page.locator("canvas").press(pick(KEYS)),
      () =>
        tiling(page).evaluate(
          (element, width) => element.style.setProperty("width", `${width}px`),
          200 + random(1100),
        ),
      () => tiling(page).evaluate((element) => document.body.append(element)),
    ];
    for (let i = 0; i < 70; i++) await pick(actions)(name());
    await tiling(page).evaluate((element) => element.pause());
    await settle(page);

    const state = await get(page, ...STATE);
    const direct = await host(
      t,
      `<tromino-tiling style="${await tiling(page).getAttribute("style")}"></tromino-tiling>`,
      options,
    );
    await set(direct, state);
    assert.deepEqual(await get(direct, ...STATE), state);
    assert.equal(await direct.getByRole("alert").count(), 0);
    assert.ok((await pictureOf(tiling(direct))) === (await pictureOf(tiling(page))), `seed ${seed}`);
  }
});

/** In the page: how JS and wasm memory grew over a second helping of `work`, and the elements still alive. */
async function growth(work) {
  const run = new Function(`return (${work})()`);
  const measure = async () => {
    await run();
    await quietFrames(3);
    // A board out of view is held until its idle callback has run, and those run in order.
    await new Promise((resolve) => requestIdleCallback(resolve));
    await gc({ type: "major", execution: "async" });
    await gc({ type: "major", execution: "async" });
    return [performance.memory.usedJSHeapSize, wasmMemory.buffer.byteLength];
  };
  const [before, later] = [await measure(), await measure()];
  return {
    js: later[0] - before[0],
    wasm: later[1] - before[1],
    alive: (window.made ?? []).filter((ref) => ref.deref()).length,
  };
}

test("a thousand elements made and removed leave nothing behind", async (t) => {
  const page = await host(t, "", { init: countWork });
  const cycles = async () => {
    window.made ??= [];
    for (let batch = 0; batch < 25; batch++) {
      document.body.innerHTML =
        '<tromino-tiling k="6" autoplay controls="playback" style="width:160px;float:left"></tromino-tiling>'.repeat(
          20,
        );
      made.push(...[...document.body.children].map((element) => new WeakRef(element)));
      await quietFrames(1);
    }
    document.body.replaceChildren();
  };
  const { js, wasm, alive } = await page.evaluate(growth, String(cycles));
  assert.ok(js < 500_000 && wasm === 0 && alive <= 1, JSON.stringify({ js, wasm, alive }));
});

test("a long looping playback leaves memory flat", async (t) => {
  const page = await host(
    t,
    '<tromino-tiling k="4" loop speed="200" panels="all" labels="order" style="width:240px"></tromino-tiling>',
    { init: countWork },
  );
  const frames = () => {
    const element = document.querySelector("tromino-tiling");
    window.clock ??= { now: 0, waiting: [] };
    window.requestAnimationFrame = (callback) => clock.waiting.push(callback);
    element.play();
    for (let frame = 0; frame < 1500; frame++) {
      clock.now += 16;
      for (const callback of clock.waiting.splice(0)) callback(clock.now);
    }
  };
  const { js, wasm } = await page.evaluate(growth, String(frames));
  assert.ok((await page.evaluate(() => work.paints)) > 2000);
  assert.ok(js < 500_000 && wasm === 0, JSON.stringify({ js, wasm }));
});
