import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";
import { findProgram } from "../../scripts/setup.js";
import { assertPainted, get, set, tiling } from "./board.js";
import { dist, seeded, session, settle } from "./harness.js";

const { open, host, site, visit } = await session(after);
const folder = mkdtempSync(join(tmpdir(), "tromino-"));
after(() => rmSync(folder, { recursive: true }));

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** A picture's width, and the colour in each cell of a board `cells` across: at its centre, or on its left edge. */
const sample = (page, bytes, cells, across = 0.5) =>
  page.evaluate(
    async ([base64, side, share]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const middle = (n, part = 0.5) => Math.floor(((n + part) * image.width) / side);
      const at = (i) => 4 * (middle(Math.floor(i / side)) * image.width + middle(i % side, share));
      return {
        width: image.width,
        colours: Array.from({ length: side * side }, (_, i) => data.slice(at(i), at(i) + 3).join()),
      };
    },
    [Buffer.from(bytes).toString("base64"), cells, across],
  );

const viewAsPNG = (page, size) =>
  tiling(page).evaluate(
    async (element, width) => [...new Uint8Array(await (await element.toPNG({ size: width })).arrayBuffer())],
    size,
  );

test("the copied link, tag and iframe each show the same board", async (t) => {
  const page = await open(t, "#k=3&row=2&col=7&step=40&order=columns", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Share");
  const copy = async (name) => {
    await press(page, name);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const [link, tag, frame] = [await copy("Copy link"), await copy("Copy tag"), await copy("Copy iframe")];
  assert.ok(link.startsWith(site.base));
  assert.doesNotMatch(tag + frame, /127\.0\.0\.1|http/, "a published post cannot reach this server");
  const post = (name, body) => visit(t, site.put(name, `<!doctype html>${body}`));
  const framed = (await post("frame.html", frame)).frames()[1];
  for (const copy of [await visit(t, link), await post("tag.html", tag), framed]) {
    assert.deepEqual(await get(copy, "k", "row", "col", "step", "order"), {
      k: 3,
      row: 2,
      col: 7,
      step: 40n,
      order: "columns",
    });
  }
  assert.ok(await framed.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test("from disk with no network, the page works and hands out itself and the script", async (t) => {
  let path = join(dist, "index.html");
  for (let generation = 0; generation < 3; generation++) {
    const page = await visit(t, `${pathToFileURL(path)}#k=3`, { offline: true });
    await assertPainted(page);
    await press(page, "Share");
    assert.ok(
      readFileSync(await save(page, "Download tromino.js")).equals(readFileSync(join(dist, "tromino.js"))),
    );
    await press(page, "PNG");
    assert.equal((await sample(page, readFileSync(await save(page, "Download PNG")), 1)).width, 1024);
    path = await save(page, "Download offline.html");
    assert.ok(Math.abs(readFileSync(path).length - readFileSync(join(dist, "offline.html")).length) < 200);
    rmSync(join(folder, "tromino.js"));
  }
});

test("the SVG, drawn outside a browser, has the canvas's colours", async (t) => {
  const page = await host(t, '<tromino-tiling controls="none" style="width:640px"></tromino-tiling>');
  const views = [
    [{ k: 3, row: 3, col: 3, step: 39 }, 8],
    [{ k: 6, row: 1, col: 1, step: "end", depth: 4, theme: "dark" }, 64],
    [{ k: 30, depth: "all", theme: "light" }, 64],
    [{ camera: "536870900,700000003,48" }, 48],
  ];
  // A view's edges may cut through any tile, or any smaller board that is left.
  const pick = seeded(7);
  for (let nth = 0; nth < 24; nth++) {
    const [k, span] = [5 + pick(4), 3 + pick(14)];
    const [top, left] = [pick(2 ** k - span), pick(2 ** k - span)];
    const step = nth % 3 ? "end" : pick(4 ** k);
    views.push([
      { k, step, depth: k - 1 - (nth % 4 ? 0 : 2), marks: "none", camera: `${top},${left},${span}` },
      span,
    ]);
  }
  // Two renderers smooth the defect's hatching a little differently.
  const differ = (a, b) => a.split(",").some((channel, nth) => Math.abs(channel - b.split(",")[nth]) > 4);
  for (const [view, cells] of views) {
    await set(page, view);
    const drawn = execFileSync(findProgram("rsvg"), [], {
      input: await tiling(page).evaluate((element) => element.toSVG()),
    });
    const [svg, canvas] = [
      await sample(page, drawn, cells),
      await sample(page, await viewAsPNG(page, 768), cells),
    ];
    // The ring around a small defect crosses the centres of a few cells.
    assert.ok(
      svg.colours.filter((colour, i) => differ(colour, canvas.colours[i])).length <= (cells === 64 ? 4 : 0),
      JSON.stringify(view),
    );
  }
});

test("the SVG has an outline wherever the canvas has one", async (t) => {
  const page = await host(
    t,
    '<tromino-tiling k="4" controls="none" style="--tromino-depth-3:#0af8;--tromino-outline:#000;--tromino-grid:#000"></tromino-tiling>',
  );
  const drawn = execFileSync(findProgram("rsvg"), [], {
    input: await tiling(page).evaluate((element) => element.toSVG()),
  });
  const isDark = (colour) => colour.split(",").every((channel) => channel < 110);
  const edges = async (bytes) => {
    const near = await Promise.all([-0.02, 0, 0.02].map((share) => sample(page, bytes, 16, share)));
    return near[0].colours.map((_, i) => i % 16 === 0 || near.some(({ colours }) => isDark(colours[i])));
  };
  assert.deepEqual(await edges(drawn), await edges(await viewAsPNG(page, 768)));
});

test("an export made straight after a change of theme has the new colours", async (t) => {
  const page = await host(t, '<tromino-tiling k="2"></tromino-tiling>');
  const atOnce = await tiling(page).evaluate((element) => Object.assign(element, { theme: "dark" }).toSVG());
  const dark = await host(t, '<tromino-tiling k="2" theme="dark"></tromino-tiling>');
  assert.equal(atOnce, await tiling(dark).evaluate((element) => element.toSVG()));
});

test("a finished k = 10 SVG is small, and draws every tile", async (t) => {
  const page = await open(t, "#k=10&row=300&col=700");
  await press(page, "Share");
  const svg = readFileSync(await save(page, "Download SVG"));
  assert.ok(svg.length < 200_000);
  const corner = execFileSync(
    findProgram("rsvg"),
    ["-w", "16384", "--left=-15872", "--top=-15872", "--page-width=512", "--page-height=512"],
    { input: svg },
  );
  await set(page, { camera: "992,992,32" });
  // Each picture fits the ramp to its own view, so they agree on which cells share a colour.
  const pattern = async (bytes) => {
    const { colours } = await sample(page, bytes, 32);
    return colours.map((colour) => colours.indexOf(colour));
  };
  assert.deepEqual(await pattern(corner), await pattern(await viewAsPNG(page, 512)));
});

test("the pixel map has one pixel for each cell, in its tile's colour", async (t) => {
  const page = await open(t, "#k=8&row=200&col=9");
  await press(page, "Share");
  assert.equal(await page.getByRole("button", { name: "Pixel map" }).count(), 0);
  await press(page, "PNG");
  await press(page, "Pixel map");
  const { width, colours } = await sample(page, readFileSync(await save(page, "Download Pixel map")), 256);
  const depths = await tiling(page).evaluate((element) =>
    Array.from({ length: 65536 }, (_, i) => element.tileAt((i >> 8) + 1, (i & 255) + 1)?.depth).join(),
  );
  const pairs = new Set(depths.split(",").map((depth, i) => `${depth} ${colours[i]}`));
  assert.deepEqual([width, pairs.size, new Set(colours).size], [256, 9, 9]);
});

test("a GIF has a frame for each step, and ends on the last", async (t) => {
  const page = await open(t, "#k=3&from=4&to=30&step=30");
  await press(page, "Share");
  await press(page, "GIF");
  const gif = readFileSync(await save(page, "Download GIF"));
  const { count, last } = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
      await decoder.tracks.ready;
      const { frameCount } = decoder.tracks.selectedTrack;
      const canvas = new OffscreenCanvas(480, 480);
      canvas.getContext("2d").drawImage((await decoder.decode({ frameIndex: frameCount - 1 })).image, 0, 0);
      return {
        count: frameCount,
        last: [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())],
      };
    },
    [...gif],
  );
  assert.equal(count, 27);
  assert.deepEqual(await sample(page, last, 8), await sample(page, await viewAsPNG(page, 480), 8));
});

test("a long GIF shows progress, and can be cancelled", async (t) => {
  const page = await open(t, "#k=7");
  page.on("download", () => assert.fail("a cancelled GIF was saved"));
  await press(page, "Share");
  await press(page, "GIF");
  await page.getByLabel("Size in pixels").fill("1024");
  await page.getByLabel("Steps a frame").fill("22");
  await press(page, "Download GIF");
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  await press(page, "Cancel");
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a request past a limit is refused, with the limit and what would work", async (t) => {
  const page = await open(t, "#k=30");
  await press(page, "Share");
  const refusal = async (kind, fields) => {
    await press(page, kind);
    for (const [label, text] of Object.entries(fields))
      await page.getByRole("dialog").getByLabel(label).fill(text);
    await press(page, `Download ${kind}`);
    await settle(page);
    return page.getByRole("alert").innerText();
  };
  assert.match(await refusal("PNG", { "Size in pixels": "4097" }), /16 to 4096.*Try 4096/);
  assert.match(await refusal("Pixel map", {}), /up to k = 12.*Lower k to 12/);
  assert.match(
    await refusal("GIF", { "Steps a frame": "1", "To step": "1000" }),
    /1,001 frames.*limit is 1,000.*2 steps a frame.*step 999/,
  );
  assert.match(await refusal("GIF", { "To step": "1e99" }), /“To step” must be a whole number from 0 to/);
  await assert.rejects(viewAsPNG(page, 1e9), /RangeError.*Try 4096/);
});

test("the tag carries what is pointed out, and so does each picture", async (t) => {
  const page = await open(
    t,
    "#k=3&highlight=tile(1,1)&explode=1&marks=none&locked=true&transition=9&step=30",
  );
  await press(page, "Share");
  const post = await host(t, await page.getByRole("textbox", { name: "Tag" }).inputValue());
  const names = ["highlight", "explode", "marks", "locked", "transition"];
  assert.deepEqual(await get(post, ...names), await get(page, ...names));
  const files = async () => {
    const saved = [];
    for (const kind of ["SVG", "PNG", "GIF"]) {
      await press(page, kind);
      if (kind === "GIF") await page.getByLabel("From step").fill("82");
      saved.push(readFileSync(await save(page, `Download ${kind}`)).toString("base64"));
    }
    return saved;
  };
  let before = await files();
  const changes = [
    () => set(page, { highlight: null }),
    () => set(page, { explode: 0 }),
    () => set(page, { marks: "all" }),
    () => page.getByLabel("Row and column numbers").check(),
    () => page.getByLabel("Line art, for print").check(),
  ];
  for (const change of changes) {
    await change();
    const now = await files();
    assert.deepEqual(
      now.map((file, nth) => file === before[nth]),
      [false, false, false],
      String(change),
    );
    before = now;
  }
  const { colours } = await sample(page, Buffer.from(before[1], "base64"), 40);
  assert.deepEqual(
    colours.filter((colour) => new Set(colour.split(",")).size > 1),
    [],
  );
});

test("a picture too small for its labels says what size has room, and that size has them", async (t) => {
  const page = await open(t, "#k=5&labels=order&from=1360");
  await press(page, "Share");
  const warning = page.locator(".export").getByRole("status");
  for (const kind of ["PNG", "GIF"]) {
    await press(page, kind);
    await page.getByLabel("Size in pixels").fill("200");
    await save(page, `Download ${kind}`);
    const [size] = /\d+/.exec(await warning.innerText());
    await page.getByLabel("Size in pixels").fill(size);
    const labelled = readFileSync(await save(page, `Download ${kind}`));
    assert.equal(await warning.innerText(), "");
    await set(page, { labels: "none" });
    assert.ok(labelled.length > 1.2 * readFileSync(await save(page, `Download ${kind}`)).length);
    await set(page, { labels: "order" });
  }
  await set(page, { k: 12 });
  await press(page, "SVG");
  await save(page, "Download SVG");
  assert.match(await warning.innerText(), /Zoom in/);
});

test("a GIF's last step can be `end`", async (t) => {
  const page = await open(t, "#k=2");
  await press(page, "Share");
  await press(page, "GIF");
  const byNumber = readFileSync(await save(page, "Download GIF"));
  await page.getByLabel("To step").fill(" End");
  assert.ok(byNumber.equals(readFileSync(await save(page, "Download GIF"))));
});

test("an SVG up to k = 6 is drawn the same after DOMPurify", async (t) => {
  const page = await host(
    t,
    '<tromino-tiling k="6" step="3000" highlight="square(1,1,32)"></tromino-tiling>',
  );
  await page.addScriptTag({ path: join(root, "node_modules/dompurify/dist/purify.min.js") });
  const [plain, cleaned] = await tiling(page).evaluate((element) => {
    const svg = element.toSVG({ rulers: true });
    return [svg, DOMPurify.sanitize(svg)];
  });
  const drawn = (input) => execFileSync(findProgram("rsvg"), [], { input });
  assert.ok(drawn(plain).equals(drawn(cleaned)));
});

test("a press on a dialog's edge or scrollbar leaves it open, and one outside closes it", async (t) => {
  const page = await open(t, "", { viewport: { width: 900, height: 300 } });
  await press(page, "Share");
  await page.getByRole("button", { name: "Copy link" }).waitFor();
  // A browser under test hides its scrollbars, but not the room kept for one.
  await page.addStyleTag({ content: "dialog{scrollbar-gutter:stable;padding-right:14px!important}" });
  const { x, y, width, height } = await page.getByRole("dialog").boundingBox();
  const bar = [x + width - 6, y + height / 2];
  assert.equal(await page.evaluate((point) => document.elementFromPoint(...point).localName, bar), "dialog");
  await page.mouse.click(...bar);
  await settle(page);
  assert.ok(await page.getByRole("dialog").isVisible());
  await page.mouse.click(x + width + 6, bar[1]);
  await page.getByRole("dialog").waitFor({ state: "detached" });
});
