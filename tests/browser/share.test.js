import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { findProgram } from "../../scripts/setup.js";
import { assertPainted, get, set, tiling } from "./board.js";
import { dist, session, settle } from "./harness.js";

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
  assert.ok([link, tag, frame].every((text) => text.includes(site.base)));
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
      svg.colours.filter((colour, i) => colour !== canvas.colours[i]).length <= (cells === 64 ? 4 : 0),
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
  assert.match(await refusal("Pixel map", {}), /up to k = 12.*Lower k to 12/);
  assert.match(await refusal("PNG", { "Size in pixels": "4097" }), /16 to 4096.*Try 4096/);
  assert.match(
    await refusal("GIF", { "Steps a frame": "1", "To step": "1000" }),
    /1,001 frames.*limit is 1,000.*2 steps a frame.*step 999/,
  );
  assert.match(await refusal("GIF", { "To step": "1e99" }), /“To step” must be a whole number from 0 to/);
  await assert.rejects(viewAsPNG(page, 1e9), /RangeError.*Try 4096/);
});
