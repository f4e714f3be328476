import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertPainted, get, set, slide, stepOf, tiling, until } from "./board.js";
import { cellPoint, fingers, PHONE, session, settle } from "./harness.js";

const { open } = await session(after);
const STILL = { reducedMotion: "reduce" };
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("sliders and number boxes set the board", async (t) => {
  const page = await open(t);
  await press(page, "Options");
  await slide(page.getByRole("slider", { name: "Size k" }), 5);
  await slide(page.getByRole("slider", { name: "Defect row" }), 30);
  await page.getByRole("spinbutton", { name: "Defect column" }).fill("17");
  await slide(page.getByRole("slider", { name: "Depth" }), 2);
  await settle(page);
  assert.deepEqual(await get(page, "k", "row", "col", "depth"), { k: 5, row: 30, col: 17, depth: 2 });
  assert.deepEqual(await page.locator(".legend .chip").allInnerTexts(), ["0", "1", "2"]);
  await assertPainted(page);
});

test("typing passes through other numbers harmlessly, and refused text stays in its box", async (t) => {
  const page = await open(t, "#k=6&row=50&col=60");
  const box = page.getByRole("spinbutton", { name: "Size k" });
  const type = async (text) => {
    await box.selectText();
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
    await settle(page);
  };
  await type("12");
  assert.deepEqual(await get(page, "k", "row", "col"), { k: 12, row: 50, col: 60 });
  await type("45");
  assert.match(await page.getByRole("alert").innerText(), /k must be .* 1 to 30, not “45”/);
  assert.deepEqual([await box.inputValue(), await get(page, "k", "row")], ["45", { k: 12, row: 50 }]);
});

test("the buttons, the timeline and the step box move through the run", async (t) => {
  const page = await open(t, "#k=3");
  for (const name of ["Step through the code", "Options", "Go to the end"]) await press(page, name);
  for (const [name, step] of [
    ["Previous step", 83n],
    ["Go to the start", 0n],
    ["Previous step", 0n],
    ["Next step", 1n],
    ["Go to the end", 84n],
  ]) {
    await press(page, name);
    assert.equal(await stepOf(page), step);
  }
  for (const step of [60, 20]) {
    await slide(page.getByRole("slider", { name: "Timeline" }), step);
    await settle(page);
    assert.equal(await stepOf(page), BigInt(step));
    await assertPainted(page);
  }
  await page.getByRole("textbox", { name: "Step" }).fill("３３");
  assert.equal(await stepOf(page), 33n);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
  await press(page, "Play");
  await until(page, (element) => element.step > 35n);
  await press(page, "Pause");
  assert.deepEqual(await get(page, "playing", "speed"), { playing: false, speed: 16 });
});

test("the mouse moves the defect live, and pans once zoomed in", async (t) => {
  const page = await open(t, "#k=4", STILL);
  const at = (row, col) => cellPoint(page, row, col, 16);
  await page.mouse.click(...(await at(9, 2)));
  assert.deepEqual(await get(page, "row", "col"), { row: 9, col: 2 });
  await page.mouse.down();
  await page.mouse.move(...(await at(14, 12)), { steps: 3 });
  await settle(page);
  assert.deepEqual(await get(page, "row", "col"), { row: 14, col: 12 });
  await assertPainted(page);
  await page.mouse.up();

  await set(page, { camera: "8,8,8" });
  await page.mouse.move(...(await at(2, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await at(6, 10)), { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(await get(page, "row", "camera"), { row: 14, camera: { top: 6, left: 4, span: 8 } });
});

test("pointing at a tile describes it, and Shift+click goes to its step", async (t) => {
  const page = await open(t, "#k=3&row=3&col=3");
  await page.mouse.move(...(await cellPoint(page, 1, 1, 8)));
  assert.match(await page.getByRole("tooltip").innerText(), /Tile 3\s+Depth 2\s+\(1,\s1\) · Laid at step 9/);
  await page.keyboard.down("Shift");
  await page.mouse.click(...(await cellPoint(page, 1, 1, 8)));
  assert.deepEqual(await get(page, "step", "row"), { step: 9n, row: 3 });
});

test("an enlarged tile is named as the real tile that it stands for", async (t) => {
  const page = await open(t, "#k=30&row=1&col=1");
  assert.match(await page.locator(".legend").innerText(), /enlarged. Zoom in to see past depth\s5/);
  await page.mouse.move(...(await cellPoint(page, 33, 33, 64)));
  assert.match(await page.getByRole("tooltip").innerText(), /Tile 1\s+Depth 0\s+Laid at step 3/);
});

test("at k = 30 the camera dives to the defect and to the far corner", async (t) => {
  const page = await open(t, "#k=30&row=123456789&col=987654321");
  await press(page, "Go to the defect");
  await page.locator(".legend .chip", { hasText: "29" }).waitFor();
  await page.emulateMedia(STILL);
  await set(page, { depth: "all" });
  assert.deepEqual((await get(page, "camera")).camera, { top: 123456781, left: 987654313, span: 16 });
  await assertPainted(page);

  await press(page, "Fit the whole board");
  const box = await page.locator("canvas").boundingBox();
  await page.locator("canvas").evaluate(
    (canvas, [clientX, clientY]) => {
      for (let i = 0; i < 36; i++)
        canvas.dispatchEvent(new WheelEvent("wheel", { clientX, clientY, ctrlKey: true, deltaY: -100 }));
    },
    [Math.ceil(box.x + box.width), Math.ceil(box.y + box.height)],
  );
  await settle(page);
  const { camera } = await get(page, "camera");
  assert.ok(camera.span < 32 && 2 ** 30 - camera.top - camera.span < 0.01, JSON.stringify(camera));
  await assertPainted(page);
});

test("keys zoom, pan, follow the active call and move the defect", async (t) => {
  const page = await open(t, "#k=5&row=1&col=1&step=700", STILL);
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return Object.values((await get(page, "camera")).camera);
  };
  assert.deepEqual((await after("+", "+", "-"))[2], 16);
  assert.deepEqual(await after("w", "a", "d", "s", "s"), [8, 4, 16]);
  assert.deepEqual(await after("c"), [16, 0, 8]);
  assert.deepEqual(await after("0", "Shift+ArrowDown", "Shift+ArrowLeft"), [0, 0, 32]);
  assert.deepEqual(await get(page, "row", "col", "step"), { row: 2, col: 1, step: 700n });
});

test("on a phone: tap, drag the defect, pinch, long press, and scroll past the board", async (t) => {
  const page = await open(t, "#k=3&row=3&col=3", PHONE);
  const touch = await fingers(page);
  const at = (row, col) => cellPoint(page, row, col, 8);
  const swipe = async (...frames) => {
    for (const [i, points] of frames.entries())
      await touch(i ? "touchMove" : "touchStart", ...(await Promise.all(points.map((cell) => at(...cell)))));
    await touch("touchEnd");
    await settle(page);
  };
  await page.touchscreen.tap(...(await at(7, 2)));
  await swipe([[7, 2]], [[5, 3]], [[2, 6]]);
  assert.deepEqual(
    [await get(page, "row", "col"), await page.evaluate(() => scrollY)],
    [{ row: 2, col: 6 }, 0],
  );

  await touch("touchStart", await at(8, 8));
  await until(page, (element) => element.step === element.tileAt(8, 8).step);
  await touch("touchEnd");

  await swipe(
    [
      [5, 4],
      [5, 5],
    ],
    [
      [5, 3.75],
      [5, 5.25],
    ],
    [
      [5, 3],
      [5, 6],
    ],
  );
  assert.ok((await get(page, "camera")).camera.span < 5);

  await tiling(page).evaluate((element) => Object.assign(element, { camera: "fit" }));
  await swipe([[8, 1]], [[6, 1]], [[4, 1]]);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await get(page, "row", "col"), { row: 2, col: 6 });
});

test("the board and Play share one screen, with nothing off to the side", async (t) => {
  for (const [width, height] of [
    [1366, 768],
    [640, 480],
    [375, 667],
    [320, 568],
    [683, 384],
    [1920, 1080],
  ]) {
    for (const hash of ["", "#k=30&lang=zh"]) {
      const page = await open(t, hash, { viewport: { width, height } });
      for (const part of ["canvas", "[part~=play]"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(
          box.y + box.height <= height && box.x + box.width <= width,
          `${part} at ${width}×${height}`,
        );
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  }
});
