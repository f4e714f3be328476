import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertPainted, get, pictureOf, set, stepOf, tiling, until } from "./board.js";
import { PHONE, session, settle } from "./harness.js";

const { open } = await session(after);
const STILL = { reducedMotion: "reduce" };
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** For `init`: frames come only when `advance` asks for them, on a clock of its own. */
function ownClock() {
  let [now, waiting] = [1, []];
  const real = requestAnimationFrame.bind(window);
  // The harness waits with promises, whose callbacks have no name and no source.
  window.requestAnimationFrame = (callback) =>
    String(callback).includes("[native code]") ? real(callback) : waiting.push(callback);
  performance.now = () => now;
  window.advance = (ms) => {
    now += ms;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
}

test("the first screen asks the question, and has at most 24 controls with the sliders first", async (t) => {
  for (const [locale, question] of [
    ["en-US", /Remove any one cell. Can L-shaped tiles cover the rest\? Click any cell/],
    ["zh-CN", /L 型骨牌能盖满.*点击任意一格/],
  ]) {
    const page = await open(t, "#", { locale });
    assert.match((await page.locator(".intro").innerText()).replace(/\s+/g, " "), question);
    const controls = await page.locator(":is(a, button, input, select, textarea, summary):visible").count();
    assert.ok(controls <= 24, String(controls));
    const first = await tiling(page)
      .locator(".side input")
      .evaluateAll((all) => all.map(({ name }) => name));
    assert.deepEqual(first, ["k", "k", "row", "row", "col", "col"]);
    const [board, slider] = [
      await page.locator("canvas").boundingBox(),
      await page.getByRole("slider").first().boundingBox(),
    ];
    assert.ok(slider.x > board.x + board.width && slider.y < board.y + board.height);
  }
});

test("the board builds itself once, depth by depth, unless a link or less motion is asked for", async (t) => {
  const depthsOverTime = async (hash, options) => {
    const page = await open(t, hash, { init: ownClock, ...options });
    const counts = await tiling(page).evaluate((element) => {
      const canvas = element.shadowRoot.querySelector("canvas");
      const colourAt = (row, col) =>
        canvas
          .getContext("2d")
          .getImageData(((col - 0.5) * canvas.width) / 16, ((row - 0.5) * canvas.width) / 16, 1, 1)
          .data.join();
      // A cell of each depth's tile.
      const sample = () => [colourAt(9, 9), colourAt(13, 13), colourAt(15, 15), colourAt(16, 16)];
      const samples = Array.from({ length: 25 }, () => {
        advance(100);
        return sample();
      });
      return samples.map(
        (colours) => colours.filter((colour, depth) => colour === samples.at(-1)[depth]).length,
      );
    });
    await assertPainted(page);
    assert.deepEqual(await get(page, "depth", "step"), { depth: 3, step: 340n });
    return [...new Set(counts)];
  };
  assert.deepEqual(await depthsOverTime("#"), [1, 2, 3, 4]);
  assert.deepEqual(await depthsOverTime("#k=4"), [4]);
  assert.deepEqual(await depthsOverTime("#", STILL), [4]);
});

test("the default board plays in under 30 s, and each sentence stays long enough to read", async (t) => {
  for (const hash of ["#k=4", "#k=5&order=defect-first", "#k=30"]) {
    const page = await open(t, hash, { init: ownClock, ...STILL, viewport: { width: 400, height: 500 } });
    const stays = await tiling(page).evaluate((element) => {
      const seconds = new Map();
      element.play();
      for (advance(250); element.playing; advance(250)) {
        const { textContent } = element.shadowRoot.querySelector(".narration");
        seconds.set(textContent, (seconds.get(textContent) ?? 0) + 0.25);
      }
      return [...seconds.values()];
    });
    assert.ok(stays.length >= 4 && Math.min(...stays) >= 3.5, `${hash}: ${stays}`);
    if (hash === "#k=4") assert.ok(stays.reduce((a, b) => a + b) < 30);
  }
});

test("one click opens the code, the stack and the debugger's buttons, and all marked lines are in view", async (t) => {
  const page = await open(t, "#k=3");
  await press(page, "Step through the code");
  assert.equal(await stepOf(page), 1n);
  for (const name of ["Code", "Call stack"]) await page.getByRole("group", { name }).waitFor();
  assert.equal(await page.getByRole("button", { name: "Step over" }).innerText(), "Step over");
  for (const code of ["pseudocode", "cpp", "python", "rust"]) {
    for (const step of [1, 3, 7, 9, 10, 83]) {
      await set(page, { code, step, panels: "all", order: step % 2 ? "rows" : "defect-first" });
      const box = await page.locator(".listing").boundingBox();
      const lines = await page.locator(".listing [aria-current]").all();
      assert.ok(lines.length > 0);
      for (const line of lines) {
        const { y, height } = await line.boundingBox();
        assert.ok(y >= box.y - 1 && y + height <= box.y + box.height + 1, `${code} at ${step}`);
      }
    }
  }
});

test("on a phone, a panel, the board and the step buttons share the screen", async (t) => {
  const page = await open(t, "#k=4&step=9", PHONE);
  await page.getByRole("button", { name: "Step through the code" }).tap();
  await settle(page);
  for (const part of ["canvas", "[aria-label='Next step']", ".moves", ".panel"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, part);
  }
  await page.getByRole("button", { name: "Call stack" }).tap();
  assert.deepEqual(await get(page, "panels"), { panels: "narration legend stack" });
});

test("no field is cut off or under 16 px on a 320 px phone", async (t) => {
  const far = 2 ** 30;
  for (const hash of [
    "#k=1",
    "#k=10&row=1024&lang=zh",
    `#k=30&row=${far}&col=${far}&panels=code`,
    "#k=30&lang=zh",
  ]) {
    const page = await open(t, hash, { ...PHONE, viewport: { width: 320, height: 568 } });
    await page.locator(".toolbar button").last().tap();
    await settle(page);
    const faults = await page.locator("input:not([type=range]), select").evaluateAll((fields) =>
      fields
        .filter((field) => {
          const isSmall = Number.parseFloat(getComputedStyle(field).fontSize) < 16;
          return (
            isSmall || field.scrollWidth > field.clientWidth || field.getBoundingClientRect().right > 320
          );
        })
        .map(({ ariaLabel }) => ariaLabel),
    );
    assert.deepEqual(faults, [], hash);
  }
});

test("any cell of k = 30 is a few keys away, and one off the board is refused", async (t) => {
  const page = await open(t, "#k=30", STILL);
  await press(page, "Go to a cell");
  const row = page.getByRole("textbox", { name: "Row" });
  await row.fill("0");
  await row.press("Enter");
  assert.match(await row.evaluate((box) => box.validationMessage), /^Row must be a whole number from 1 to/);
  await row.fill("1,000");
  await row.press("Enter");
  await until(page, (element) => element.camera.span === 16);
  assert.deepEqual((await get(page, "camera")).camera, { top: 992, left: 2 ** 30 - 16, span: 16 });
});

test("what is typed after Go to a cell is its row, and the cell is marked until the next step", async (t) => {
  const page = await open(t, "#k=7", STILL);
  await press(page, "Go to a cell");
  await settle(page);
  for (const key of ["5", "0", "Tab", "7", "7", "Enter"]) await page.keyboard.press(key);
  await settle(page);
  assert.deepEqual((await get(page, "camera")).camera, { top: 42, left: 69, span: 16 });
  const marked = await pictureOf(tiling(page));
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await settle(page);
  const unmarked = await pictureOf(tiling(await open(t, "#k=7&camera=42,69,16", STILL)));
  assert.notEqual(marked, unmarked);
  assert.equal(await pictureOf(tiling(page)), unmarked);
});

test("Space in Go to a cell does not play, and Escape closes it", async (t) => {
  const page = await open(t, "#k=7", STILL);
  await press(page, "Go to a cell");
  await settle(page);
  for (const key of ["Space", "Escape"]) await page.keyboard.press(key);
  await settle(page);
  assert.deepEqual(await get(page, "playing", "step"), { playing: false, step: 21844n });
  assert.equal(await page.getByRole("form").count(), 0);
});

test("the slider for k keeps its length as k grows", async (t) => {
  const page = await open(t, "#k=4", { ...PHONE, viewport: { width: 320, height: 568 } });
  const slider = page.getByRole("slider", { name: "Size k" });
  const before = await slider.boundingBox();
  await set(page, { k: 30 });
  assert.deepEqual(await slider.boundingBox(), before);
});

/** In the page: the parts that hold more than they show. */
const overflowing = (parts) =>
  parts.filter((part) => part.scrollHeight > part.clientHeight + 1).map((part) => part.className);

test("a short stack is seen whole in either language, and the marked line stays in view as panels open", async (t) => {
  for (const lang of ["en", "zh"]) {
    const page = await open(t, `#k=3&row=3&col=3&step=10&panels=narration,legend,code,stack&lang=${lang}`);
    assert.deepEqual(await page.locator(".stack .scroll").evaluateAll(overflowing), [], lang);
    for (const key of ["8", "9"]) await page.keyboard.press(key);
    await settle(page);
    const [line, box] = await Promise.all(
      [".listing [aria-current]", ".listing"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(line.y >= box.y && line.y + line.height <= box.y + box.height + 1, lang);
  }
});

test("on paper, the sentence and every panel are whole", async (t) => {
  for (const width of [400, 720, 1100]) {
    const page = await open(t, "#k=8&step=66&panels=all&code=cpp", { viewport: { width, height: 760 } });
    const parts = page.locator(".side, .panels, .panel, .scroll");
    assert.notDeepEqual(await parts.evaluateAll(overflowing), []);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await parts.evaluateAll(overflowing), [], `${width} px`);
    assert.ok(await page.locator(".listing").evaluate((code) => code.scrollWidth <= code.clientWidth));
  }
});

test("no mode cuts off a menu's choice or scrolls sideways, at any width", async (t) => {
  const cutOff = (menus) =>
    menus.flatMap((menu) => {
      const copy = Object.assign(menu.cloneNode(), { style: "position:fixed;width:auto;max-width:none" });
      copy.append(menu.selectedOptions[0].cloneNode(true));
      menu.after(copy);
      const isCut = menu.offsetWidth > 0 && copy.offsetWidth > menu.offsetWidth + 1;
      copy.remove();
      return isCut ? [menu.selectedOptions[0].text] : [];
    });
  const modes = [
    "panels=all",
    "mode=check",
    "mode=check&part=answers",
    "mode=code",
    "mode=puzzle",
    "mode=quiz",
    "mode=proof",
  ];
  const found = [];
  for (const hash of modes.flatMap((mode) => [`#${mode}&lang=en`, `#${mode}&lang=zh`])) {
    const page = await open(t, hash);
    for (const width of [320, 390, 570, 700, 900, 1024, 1366]) {
      await page.setViewportSize({ width, height: 768 });
      const texts = await page.locator("select").evaluateAll(cutOff);
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        texts.push("the page");
      found.push(...texts.map((text) => `${hash} at ${width} px: ${text}`));
    }
  }
  assert.deepEqual(found, []);
});

test("after a menu or a number box, the keys drive the lesson again", async (t) => {
  const page = await open(t, "#k=3&step=5");
  await press(page, "Options");
  const menu = page.getByRole("combobox", { name: "Labels" });
  await menu.dispatchEvent("pointerdown");
  await menu.focus();
  await menu.selectOption("depth");
  await page.keyboard.press("ArrowRight");
  const box = page.getByRole("spinbutton", { name: "Defect row" });
  await box.fill("5");
  for (const key of ["PageDown", "Enter", "ArrowRight"]) await page.keyboard.press(key);
  assert.deepEqual(await get(page, "step", "row", "labels"), { step: 8n, row: 5, labels: "depth" });
  await page.keyboard.press("Home");
  await page.keyboard.press("o");
  assert.equal(await stepOf(page), 1n);
});

test("a box's error uses the name on the screen", async (t) => {
  const page = await open(t, "#k=3&lang=zh");
  await press(page, "选项");
  await page.getByRole("spinbutton", { name: "深度" }).fill("9");
  assert.match(await page.getByRole("alert").innerText(), /^深度[^a-z]+$/);
});

test("the mark of a stack row follows the row, and goes with the pointer", async (t) => {
  const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const link = "#k=2&row=3&col=2&panels=all&step=";
  const [page, fresh] = [await open(t, `${link}4`, STILL), await open(t, `${link}12`, STILL)];
  for (const each of [page, fresh]) await each.locator(".stack button").first().hover();
  for (let i = 0; i < 8; i++) await page.keyboard.press("ArrowRight");
  await Promise.all([page, fresh].map(settle));
  assert.ok((await picture(page)) === (await picture(fresh)));
  await page.keyboard.press("Home");
  await settle(page);
  await page.mouse.move(0, 0);
  await page.keyboard.press("End");
  await settle(page);
  assert.ok((await picture(page)) === (await picture(await open(t, `${link}end`, STILL))));
});

test("a run that goes on out of view offers to be followed, and one below the depth shown says so", async (t) => {
  const page = await open(t, "#k=6&camera=56,56,8&step=20&depth=2", STILL);
  assert.match(await page.getByRole("status").innerText(), /deeper than depth 2 are hidden/);
  await press(page, "Follow the active call");
  assert.deepEqual((await get(page, "camera")).camera, { top: 0, left: 0, span: 8 });
});
