// What the board shows, and how it moves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertPainted, get, pictureOf, set, tiling, until } from "./board.js";
import { cellPoint, session, settle } from "./harness.js";

const { host, open } = await session(after);
const tag = (attributes) =>
  `<tromino-tiling controls="none" ${attributes} style="width:512px"></tromino-tiling>`;

/** The colour at a point of the canvas, given as shares of its side. */
const colourAt = (page, down, across) =>
  page.locator("canvas").evaluate(
    (canvas, [y, x]) =>
      canvas
        .getContext("2d")
        .getImageData(x * canvas.width, y * canvas.height, 1, 1)
        .data.slice(0, 3)
        .join(),
    [down, across],
  );

/** How many different pictures follow `act`, in the frames until the board asks for no more. */
async function picturesAfter(page, act) {
  await page.locator("canvas").evaluate((canvas) => {
    const context = canvas.getContext("2d");
    window.pictures = new Set();
    window.lastPainted = 0;
    context.putImageData = (...args) => {
      CanvasRenderingContext2D.prototype.putImageData.apply(context, args);
      window.lastPainted = 0;
      queueMicrotask(() => pictures.add(canvas.toDataURL()));
    };
  });
  await act();
  return page.evaluate(async () => {
    while (window.lastPainted++ < 5) await new Promise(requestAnimationFrame);
    return pictures.size;
  });
}

/** Each frame is 1/60 s after the last, however busy the machine is. */
function steadyFrames() {
  const request = requestAnimationFrame.bind(window);
  let [real, steady] = [0, performance.now()];
  performance.now = () => steady;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== real) steady += 1000 / 60;
      real = time;
      callback(steady);
    });
}

test("the legend names every depth in view, in the board's colours, at any zoom", async (t) => {
  const page = await host(t, tag('k="30" row="1" col="1" panels="legend"'));
  const legend = () =>
    page
      .locator("[part=legend] .chip")
      .evaluateAll((chips) =>
        chips.map((chip) => [
          Number(chip.textContent),
          getComputedStyle(chip).backgroundColor.match(/\d+/g).join(),
        ]),
      );
  assert.deepEqual(
    (await legend()).slice(0, 3).map(([depth]) => depth),
    [0, 1, 2],
  );
  await set(page, { camera: `${2 ** 29 - 4},${2 ** 29 - 4},8` });
  const chips = new Map(await legend());
  assert.deepEqual([...chips.keys()], [0, 27, 28, 29]);
  assert.equal(chips.get(0), await colourAt(page, 4.5 / 8, 4.5 / 8));
  assert.equal(chips.get(29), await colourAt(page, 0.5 / 8, 1.5 / 8));
  assert.equal(new Set(chips.values()).size, 4);
  await assertPainted(page);
});

test("the changelog's lines restore the six colours that repeat", async (t) => {
  const changelog = readFileSync(new URL("../../CHANGELOG.md", import.meta.url), "utf8");
  const [rule] = /tromino-tiling \{[^}]*--tromino-depth-0[^}]*\}/.exec(changelog);
  const page = await host(t, `<style>${rule}</style>${tag('k="7" row="1" col="1"')}`);
  assert.equal(await colourAt(page, 64.5 / 128, 64.5 / 128), "239,122,92");
  assert.equal(await colourAt(page, 127.5 / 128, 127.5 / 128), "239,122,92");
});

test("painting only what changed leaves no trace of what was there", async (t) => {
  const attributes = 'k="4" labels="order" explode="1"';
  const page = await host(t, tag(attributes));
  for (const change of [
    { step: 90 },
    { step: 91 },
    { row: 14 },
    { highlight: "depth(1)" },
    { highlight: null },
  ])
    await set(page, change);
  await page.mouse.move(60, 60);
  await settle(page);
  await page.mouse.move(900, 700);
  await set(page, { step: 200 });
  const fresh = await host(t, tag(`${attributes} row="14" step="200"`));
  assert.equal(await pictureOf(tiling(page)), await pictureOf(tiling(fresh)));
});

test("on an exploded board, the pointer finds the cell that the rulers name", async (t) => {
  const page = await host(t, '<tromino-tiling k="3" explode="2" controls="playback"></tromino-tiling>');
  const middle = async (side, number) => {
    const box = await page.locator(`.ruler.${side} i`).getByText(String(number)).boundingBox();
    return side === "left" ? box.x + box.width / 2 : box.y + box.height / 2;
  };
  for (const [row, col] of [
    [4, 5],
    [7, 2],
  ]) {
    await page.mouse.click(await middle("left", col), await middle("top", row));
    assert.deepEqual(await get(page, "row", "col"), { row, col });
  }
  const canvas = await page.locator("canvas").boundingBox();
  assert.ok((await middle("left", 5)) - (await middle("left", 4)) > (1.4 * canvas.width) / 8);
  assert.equal(await colourAt(page, 0.1, 0.5), await colourAt(page, 0.5, 0.1));
  const [apart, together] = await tiling(page).evaluate((element) => [
    element.toSVG(),
    Object.assign(element, { explode: 0 }).toSVG(),
  ]);
  assert.notEqual(apart, together);
});

test("rulers are whole and apart at any size of number", async (t) => {
  const page = await host(t, '<body style="margin:0"><tromino-tiling controls="playback"></tromino-tiling>', {
    viewport: { width: 320, height: 600 },
  });
  for (const view of [
    { k: 4 },
    { k: 10, camera: "855,995,12" },
    { k: 30 },
    { camera: "1073741816,1073741816,8" },
  ]) {
    await set(page, view);
    for (const side of ["left", "top"]) {
      const boxes = await page
        .locator(`.ruler.${side} i`)
        .evaluateAll((numbers) => numbers.map((number) => number.getBoundingClientRect().toJSON()));
      const [start, end] = side === "left" ? ["left", "right"] : ["top", "bottom"];
      assert.ok(boxes.length > 0, JSON.stringify(view));
      assert.ok(boxes.every((box) => box.left >= 0 && box.top >= 0 && box.right <= 320));
      assert.ok(boxes.slice(1).every((box, nth) => box[start] > boxes[nth][end]));
    }
  }
});

test("a limited depth says what is hidden, in the sentence and the tooltip", async (t) => {
  const page = await host(t, '<tromino-tiling k="4" depth="1" controls="playback"></tromino-tiling>');
  assert.match(
    await page.locator("[part=narration]").innerText(),
    /deeper than depth 1 are hidden.* 16 smaller boards, each 4×4/,
  );
  await page.mouse.move(...(await cellPoint(page, 16, 16, 16)));
  await page.getByRole("tooltip").getByText("deeper than depth 1 are hidden").waitFor();
});

test("the tooltip names what is under a mouse that rests while the board moves", async (t) => {
  const page = await host(t, '<tromino-tiling k="6" controls="playback"></tromino-tiling>');
  await page.mouse.move(...(await cellPoint(page, 2, 2, 4)).map((at) => at + 2));
  await page.getByRole("tooltip").getByText("(25, 25)").waitFor();
  await set(page, { camera: "40,8,4" });
  await page.getByRole("tooltip").getByText("(42, 10)").waitFor();
});

test("a highlight dims the rest, travels in a link, and refuses a cell off the board", async (t) => {
  const plain = await open(t, "#k=3&row=1&col=1&step=end");
  const page = await open(t, "#k=3&row=1&col=1&step=end&highlight=tile(5,5)+cell(8,8)");
  const same = async (row, col) =>
    (await colourAt(page, (row - 0.5) / 8, (col - 0.5) / 8)) ===
    (await colourAt(plain, (row - 0.5) / 8, (col - 0.5) / 8));
  assert.deepEqual(
    [await same(4, 5), await same(8, 8), await same(8, 7), await same(2, 7)],
    [true, true, false, false],
  );
  await set(page, { highlight: "cell(9,1)" });
  assert.match(await page.getByRole("alert").innerText(), /highlight must be .*cell\(1–8,1–8\).*cell\(9,1\)/);
  assert.deepEqual(await get(page, "highlight"), { highlight: "tile(5,5) cell(8,8)" });
});

test("marks=none leaves only the tiles and the defect", async (t) => {
  const page = await host(t, tag('k="3" step="4" marks="none"'));
  const atEnter = await pictureOf(tiling(page));
  await set(page, { step: 5 });
  assert.equal(await pictureOf(tiling(page)), atEnter);
  await set(page, { marks: "all" });
  assert.notEqual(await pictureOf(tiling(page)), atEnter);
});

test("exports can be line art, with row and column numbers", async (t) => {
  const page = await host(t, tag('k="2" theme="print"'), { colorScheme: "dark" });
  const { bare, numbered, margins, isGrey } = await tiling(page).evaluate(async (element) => {
    const pixels = async (rulers, size) => {
      const context = new OffscreenCanvas(400, 400).getContext("2d");
      context.drawImage(await createImageBitmap(await element.toPNG({ size: 400, rulers })), 0, 0);
      return [...context.getImageData(0, 0, 400, size).data];
    };
    const inked = async (rulers) => (await pixels(rulers, 20)).filter((byte) => byte < 128).length / 3;
    const all = await pixels(false, 400);
    return {
      bare: element.toSVG(),
      numbered: element.toSVG({ rulers: true }),
      margins: [await inked(true), await inked(false)],
      isGrey: all.every((byte, at) => at % 4 !== 1 || (byte === all[at - 1] && byte === all[at + 1])),
    };
  });
  assert.ok(isGrey && !bare.includes("<text"));
  assert.equal([...numbered.matchAll(/>(\d)<\/text>/g)].map(([, number]) => number).join(""), "12341234");
  // Four digits take far less ink than the board's border.
  assert.ok(margins[0] > 20 && margins[0] < margins[1] / 3, String(margins));
});

test("a reader's move of the defect eases; a script's does so only with a transition", async (t) => {
  const page = await host(t, tag('k="3"'), { init: steadyFrames });
  const click = async (page) => page.mouse.click(...(await cellPoint(page, 7, 2, 8)));
  assert.ok((await picturesAfter(page, () => click(page))) > 8);
  await page.mouse.move(900, 700);
  await assertPainted(page);
  assert.equal(await picturesAfter(page, () => set(page, { row: 1 })), 1);
  for (const change of [{ row: 8 }, { explode: 1 }, { highlight: "depth(0)" }, { camera: "0,0,4" }])
    assert.ok(
      (await picturesAfter(page, () => set(page, { transition: 200, ...change }))) > 5,
      JSON.stringify(change),
    );

  const still = await host(t, tag('k="3" transition="200"'), { init: steadyFrames, reducedMotion: "reduce" });
  assert.equal(await picturesAfter(still, () => set(still, { row: 8, explode: 1, camera: "0,0,4" })), 1);
});

test("the camera flies to a far corner by way of the whole board", async (t) => {
  const page = await host(t, tag('k="30" camera="0,0,16" transition="500" panels="legend"'), {
    init: steadyFrames,
  });
  const legends = await tiling(page).evaluate(async (element) => {
    element.camera = `${2 ** 30 - 16},${2 ** 30 - 16},16`;
    const shallowest = [];
    for (let frame = 0; frame < 40; frame++) {
      await new Promise(requestAnimationFrame);
      shallowest.push(Number(element.shadowRoot.querySelector("[part=legend] .chip").textContent));
    }
    return shallowest;
  });
  assert.ok(legends[0] > 20 && Math.min(...legends) < 4 && legends.at(-1) > 20, String(legends));
  await until(page, (element) =>
    element.shadowRoot.querySelector(".rulers").textContent.includes("1073741824"),
  );
  await assertPainted(page);
});
