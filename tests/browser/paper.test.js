// What each mode prints, and the pictures that it saves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { session } from "./harness.js";

const { open } = await session(after);

/** In the page: each section of the handout, as printing finds it. */
function readHandout() {
  const colours = (root) =>
    [...root.querySelectorAll("[fill], [stroke]")].flatMap((part) =>
      ["fill", "stroke"].map((name) => part.getAttribute(name)),
    );
  return [...document.querySelectorAll(".handout > section")].map((section) => ({
    text: section.textContent.replace(/\s+/g, " "),
    boards: [...section.querySelectorAll("svg")].map((svg) => ({
      markup: svg.innerHTML,
      title: svg.querySelector("title").textContent,
    })),
    hasHue: colours(section).some((colour) => /^#/.test(colour) && !/^#(..)\1\1/.test(colour)),
  }));
}

/** Prints from the dark theme, and gives the handout's sections and the number of sheets. */
async function print(t, hash, format = "A4") {
  const page = await open(t, `${hash}&theme=dark`);
  await page.evaluate(`addEventListener("beforeprint", () => { window.printed = (${readHandout})(); })`);
  const pdf = (await page.pdf({ format })).toString("latin1");
  const sections = await page.evaluate(() => window.printed);
  assert.equal(await page.locator(".handout").count(), 0, "the screen is as it was");
  assert.ok(sections.every(({ hasHue }) => !hasHue));
  return { page, sections, sheets: pdf.match(/\/Type\s*\/Page\b/g).length };
}

test("the proof prints every stage with its board, at a size that paper can show", async (t) => {
  const { sections, sheets } = await print(t, "#mode=proof&k=30&row=1&col=1073741824&stage=centre");
  const [{ text, boards }] = sections;
  assert.match(
    text,
    /1\. The claim.*16×16.*\(1, 16\).*2\. A smaller claim.*3\. A stronger claim.*9\. Count the tiles/,
  );
  assert.equal(new Set(boards.map(({ markup }) => markup)).size, 8 + 4);
  assert.equal(sheets, 2);
});

test("the puzzle prints its board, and on the next sheet a solution that keeps the tiles laid", async (t) => {
  for (const [link, laid] of [
    ["k=4&row=3&col=3&tiles=jk", [1, 85]],
    ["k=2&row=2&col=2&tiles=cAAAAcbbcc", [0, 5]],
    ["rows=16&cols=3&lang=zh", [0, 16]],
  ]) {
    const { sections, sheets } = await print(t, `#mode=puzzle&${link}`, "Letter");
    assert.deepEqual(
      sections.map(({ boards }) => Number(boards[0].title.match(/\d+$/))),
      laid,
    );
    assert.equal(sheets, 2);
  }
});

test("a board that cannot be tiled prints the reason only in its key", async (t) => {
  const [task, key] = (await print(t, "#mode=puzzle&rows=5&cols=5&row=2&col=2")).sections;
  assert.doesNotMatch(task.text + task.boards[0].markup, /numbered|>9</);
  assert.match(key.text, /9 numbered cells.*only 8/);
  assert.match(key.boards[0].markup, />9</);
});

test("the quiz prints all its questions, and a key with each answer drawn", async (t) => {
  for (const format of ["A4", "Letter"]) {
    const { sections, sheets } = await print(t, "#mode=quiz&seed=1", format);
    const [questions, key] = sections;
    assert.match(questions.text, /1\. Which quadrant.*2\. How many.*8\. Which quadrant/);
    assert.doesNotMatch(questions.text, /The hole is \(/);
    assert.match(key.text, /1\. The hole is \(8, 1\).*= 21.*8\. The bottom-right quadrant is next/);
    assert.deepEqual([questions.boards.length, key.boards.length, sheets], [8, 8, 3]);
    assert.deepEqual(
      [questions, key].map(({ boards }) => boards[1].markup.includes(">+1<")),
      [false, true],
    );
  }
});

test("every mode prints on white from the dark theme, with no control", async (t) => {
  for (const hash of [
    "#k=3&step=40&panels=code,counts",
    "#mode=proof",
    "#mode=puzzle",
    "#mode=quiz&lang=zh",
    "#mode=check",
  ]) {
    const page = await open(t, `${hash}&theme=dark`);
    await page.emulateMedia({ media: "print" });
    if (/proof|puzzle|quiz/.test(hash)) await page.locator(".handout").waitFor();
    const look = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    assert.equal(look, "rgb(255, 255, 255)", hash);
    if (hash === "#mode=check") continue;
    assert.deepEqual(
      await page.locator("button:visible, select:visible, input:visible").allInnerTexts(),
      [],
      hash,
    );
  }
});

test("the lesson prints with sharp pixels and its legend's colours, from the first sheet", async (t) => {
  const page = await open(t, "#k=3&panels=all");
  await page.emulateMedia({ media: "print" });
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((part, name) => getComputedStyle(part).getPropertyValue(name), name);
  assert.equal(await style("canvas", "image-rendering"), "pixelated");
  assert.equal(await style(".chip", "-webkit-print-color-adjust"), "exact");
  assert.equal(await style("tromino-tiling", "break-inside"), "auto");
});

test("the page takes the light theme while it prints, and then its own again", async (t) => {
  const page = await open(t, "#mode=check&theme=dark");
  const theme = "document.documentElement.dataset.theme";
  await page.evaluate(`addEventListener("beforeprint", () => { window.printed = ${theme}; })`);
  await page.pdf();
  assert.deepEqual(await page.evaluate(`[window.printed, ${theme}]`), ["light", "dark"]);
});

/** The SVG's text and the PNG's size, as Share saves them. */
async function saved(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const files = [];
  await press("Share");
  for (const kind of ["SVG", "PNG"]) {
    await press(kind);
    const [download] = await Promise.all([page.waitForEvent("download"), press(`Download ${kind}`)]);
    files.push(readFileSync(await download.path()));
  }
  await page.keyboard.press("Escape");
  return { svg: String(files[0]), size: [16, 20].map((at) => files[1].readUInt32BE(at)) };
}

const texts = (svg) => [...svg.matchAll(/<text[^>]*>(.*?)</g)].map(([, text]) => text);

test("a position is saved with its reason drawn, and a map with its counts", async (t) => {
  const dead = await saved(await open(t, "#mode=puzzle&rows=3&cols=5"));
  assert.equal(texts(dead.svg).join(""), "123456");
  assert.ok(Math.abs(dead.size[1] / dead.size[0] - 3 / 5) < 0.01);
  const page = await open(t, "#mode=puzzle&rows=5&cols=5&map=true");
  await page.getByText("9 of 25 cells work").waitFor();
  assert.equal(
    texts((await saved(page)).svg)
      .sort()
      .join(),
    "16,16,16,16,32,8,8,8,8",
  );
});

test("a question is saved without its answer, and once answered, with it", async (t) => {
  const page = await open(t, "#mode=quiz&seed=1");
  for (const name of ["Bottom left", "Next"]) await page.getByRole("button", { name, exact: true }).click();
  assert.deepEqual(texts((await saved(page)).svg), []);
  await page.getByRole("button", { name: "21" }).click();
  assert.deepEqual(texts((await saved(page)).svg).sort(), ["+1", "5", "5", "5", "5"]);
});

test("each stage of the proof is saved as a picture of its own", async (t) => {
  const pictures = new Set();
  // The first two differ only in their marks.
  for (const stage of ["attempt", "strengthen", "claim"])
    pictures.add((await saved(await open(t, `#mode=proof&k=3&row=4&col=4&stage=${stage}`))).svg);
  assert.equal(pictures.size, 3);
});
