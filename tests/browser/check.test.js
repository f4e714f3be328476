// The page's checker and judge answers, used as a student would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import { cellPoint, fingers, PHONE, session, settle } from "./harness.js";

const { open } = await session(after);
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** A student's program: the textbook recursion, as tiles in the order laid. */
function solve(k, row, col) {
  const tiles = [];
  const cover = (top, left, size, hole) => {
    if (size === 1) return;
    const half = size / 2;
    const centre = [0, 1, 2, 3].map((q) => [top + half - 1 + (q >> 1), left + half - 1 + (q & 1)]);
    const missing = 2 * (hole[0] >= top + half) + (hole[1] >= left + half);
    tiles.push({
      cells: centre.filter((_, q) => q !== missing),
      line: [...centre[3 - missing], missing + 1],
    });
    for (const q of [0, 1, 2, 3])
      cover(top + half * (q >> 1), left + half * (q & 1), half, q === missing ? hole : centre[q]);
  };
  cover(1, 1, 2 ** k, [row, col]);
  return tiles;
}

const list = (tiles) => tiles.map(({ line }) => `${line.join(" ")}\n`).join("");

function grid(k, tiles) {
  const rows = Array.from({ length: 2 ** k }, () => new Array(2 ** k).fill(0));
  for (const [i, { cells }] of tiles.entries())
    for (const [row, col] of cells) rows[row - 1][col - 1] = i + 1;
  return rows.map((row) => `${row.join(" ")}\n`).join("");
}

const box = (page) => page.locator("textarea[name=output]");
const input = (page) => page.locator("input[name=input]");
const button = (page, name) => page.getByRole("button", { name }).first();
const alert = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();

/** Waits for a verdict, and gives its words. */
async function verdict(page, kind) {
  const region = page.locator(`[role=status][data-verdict=${kind}]`);
  await region.waitFor({ state: "attached" });
  return (await region.textContent()).replace(/\s+/g, " ");
}

const choose = (page, buffer) =>
  page.setInputFiles(".check [type=file]", { name: "out.txt", mimeType: "text/plain", buffer });

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

async function saved(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path(), "utf8");
}

/** The name of the ink near the bottom left of a cell, clear of its caption and sign. */
async function inkAt(page, row, col, side) {
  await settle(page);
  return page.evaluate(
    ([down, across]) => {
      const canvas = document.querySelector(".check .board canvas");
      const context = canvas.getContext("2d");
      // The defect is hatched, so a few pixels are tried in turn.
      const seen = [0, 2, 4].map(
        (by) => context.getImageData(across * canvas.width + by, down * canvas.height, 1, 1).data,
      );
      const probe = canvas.parentNode.appendChild(document.createElement("i"));
      const inks = ["empty", "plain", "fault", "defect", "depth-0", "depth-1", "depth-2", "depth-8"].map(
        (name) => {
          probe.style.color = `var(--ink-${name})`;
          return [getComputedStyle(probe).color, name];
        },
      );
      probe.remove();
      return seen
        .map((pixel) => inks.find(([colour]) => colour === `rgb(${pixel.slice(0, 3).join(", ")})`)?.[1])
        .find(Boolean);
    },
    [(row - 0.2) / side, (col - 0.8) / side],
  );
}

test("a student on a phone finds out in Chinese why a P1228 program is wrong", async (t) => {
  const page = await open(t, "#mode=check&lang=zh", { ...PHONE, ...CLIPBOARD });
  const text = list(solve(3, 7, 2));
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await button(page, "粘贴").tap();
  assert.match(await verdict(page, "right"), /^ ?若特殊方格在 \(7, 2\)，则答案正确 ?你的输入是“3 7 2”吗/);
  await input(page).fill("3 2 7");
  assert.match(await verdict(page, "wrong"), /原因：行和列弄反了/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

  await button(page, "看正确的过程").tap();
  const event = await page
    .locator("tromino-tiling")
    .evaluate(({ event, row, col }) => [event.kind, event.depth, row, col]);
  assert.deepEqual(event, ["place", 0, 2, 7]);
  await page.goBack();
  await verdict(page, "wrong");
  await button(page, "English").tap();
  assert.match(await verdict(page, "wrong"), /row and column are swapped/);
  await page.waitForURL(/lang=en/);
  await page.reload();
  await verdict(page, "wrong");
  assert.deepEqual([await box(page).inputValue(), await input(page).inputValue()], [text, "3 2 7"]);
  assert.equal(new URL(page.url()).hash, "#mode=check&k=3&row=2&col=7&lang=en");
});

test("the board shows depths, other tiles, faults and gaps, and a fault leads to its line", async (t) => {
  const page = await open(t, "#mode=check&k=3&row=3&col=3");
  assert.equal(await input(page).inputValue(), "3 3 3");
  const tiles = solve(3, 3, 3);
  // The last tile moves from the corner (8, 8) to (7, 7), and lies over two others.
  await box(page).fill(list(tiles.with(20, { line: [7, 7, 4] })));
  await verdict(page, "wrong");
  const inks = [];
  for (const [row, col] of [
    [5, 5],
    [2, 2],
    [1, 1],
    [3, 3],
    [7, 7],
    [7, 8],
    [8, 8],
  ])
    inks.push(await inkAt(page, row, col, 8));
  assert.deepEqual(inks, ["depth-0", "depth-1", "depth-2", "defect", "fault", "fault", "empty"]);

  await page.locator("h1").click();
  await page.keyboard.press("n");
  const chosen = page.locator(".faults [aria-pressed=true]");
  assert.match(await chosen.innerText(), /Line 21\s+Overlaps the tile on line 17, at \(7,\s7\)[\s\S]*7 7 4/);
  assert.ok(await box(page).evaluate((area) => area.scrollTop > area.scrollHeight / 2));
  await page.mouse.move(...(await cellPoint(page, 5, 5, 8)));
  assert.match(await page.locator(".caption").innerText(), /^\(5,\s5\) · Line 1$/);
});

test("a k = 10 paste stays out of the box, is not lost, and its one fault can be found", async (t) => {
  const page = await open(t, "#mode=check&k=10&row=1&col=1", CLIPBOARD);
  const text = list(solve(10, 1, 1).slice(0, -1));
  await box(page).focus();
  await paste(page, text);
  assert.match(await verdict(page, "wrong"), /3 uncovered cells.*lacks 1 more/);
  assert.equal(await box(page).count(), 0);
  assert.match(await page.locator(".editor").innerText(), /^1\s+513 513 1[\s\S]*349,524 lines/);
  assert.equal(await inkAt(page, 63.6, 64.2, 64), "fault");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "left uncovered").click();
  assert.deepEqual([await inkAt(page, 7, 7, 8), await inkAt(page, 8, 8, 8)], ["depth-8", "empty"]);
  await button(page, "Clear").click();
  await button(page, "Bring back").click();
  await verdict(page, "wrong");
  assert.ok((await saved(page, "Save this output")) === text);
});

test("once zoomed in, one finger pans, and a tap reads the label that was printed", async (t) => {
  const page = await open(t, "#mode=check", { ...PHONE, reducedMotion: "reduce" });
  // The first tile shares the defect's label, and is met after it.
  await box(page).fill(grid(3, solve(3, 1, 1)).replace(/\b1\b/g, "0"));
  await verdict(page, "wrong");
  await button(page, "Zoom in").tap();
  await page.locator(".board canvas").scrollIntoViewIfNeeded();
  await settle(page);
  const touch = await fingers(page);
  await touch("touchStart", await cellPoint(page, 1, 1, 4));
  await touch("touchMove", await cellPoint(page, 4, 4, 4));
  await touch("touchEnd");
  assert.equal(await inkAt(page, 1, 1, 4), "defect");
  await button(page, "whole board").tap();
  await settle(page);
  await page.touchscreen.tap(...(await cellPoint(page, 5, 5, 8)));
  assert.match(await page.locator(".caption").innerText(), /^\(5,\s5\) · Label 0 · Line 5$/);
  await page.locator(".board canvas").press("ArrowDown");
  assert.match(await page.locator(".caption").innerText(), /^\(6,\s5\)/);
});

test("a verdict never outlives the text that it was given on", async (t) => {
  const page = await open(t, "#mode=check");
  await box(page).fill(grid(2, solve(2, 1, 1)));
  await verdict(page, "right");
  const state = await box(page).evaluate(
    async (area, texts) => {
      for (const text of texts) {
        area.value = text;
        area.dispatchEvent(new Event("input"));
      }
      await null;
      return document.getElementById("verdict").dataset.verdict;
    },
    [grid(3, solve(3, 1, 1)), grid(3, solve(3, 1, 1).slice(0, -1))],
  );
  assert.equal(state, "checking");
  assert.match(await verdict(page, "wrong"), /8×8/);
});

test("files in UTF-16 and GBK are read, whether opened or dropped", async (t) => {
  const page = await open(t, "#mode=check");
  await choose(page, Buffer.from(`\ufeff${grid(2, solve(2, 1, 2)).replaceAll("\n", "\r\n")}`, "utf16le"));
  assert.match(await verdict(page, "right"), /4×4.*\(1, 2\)/);
  const gbk = [0xc7, 0xeb, 0xca, 0xe4, 0xc8, 0xeb, 10, ...Buffer.from(list(solve(3, 4, 6).slice(0, -2)))];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "out.txt"));
    return data;
  }, gbk);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  assert.match(await verdict(page, "wrong"), /lacks 2 more.*first on line 1/);
});

test("unreadable text, a bad input and a bad link each get an alert, and text is never markup", async (t) => {
  const page = await open(t, "#mode=check&k=3&row=99&col=1");
  await alert(page, "row must be");
  assert.equal(await input(page).inputValue(), "");
  await page.evaluate(() => location.assign("#mode=check&k=3"));
  await alert(page, "k, row and col together");
  assert.equal(await input(page).inputValue(), "");

  await box(page).fill("1 1 2 2\n1 0 3 2\n4 3 3\n4 4 5 5\n");
  await alert(page, "Line 3 has 3 values");
  await box(page).fill(`<img src=x>\n${list(solve(7, 1, 1))}`);
  await verdict(page, "right");
  assert.match(await page.locator(".editor").innerText(), /<img src=x>/);
  await input(page).fill("2 5 1");
  await alert(page, "Row must be a whole number from 1 to 4, not 5");
  await input(page).fill("13 1 1");
  await alert(page, "k must be a whole number from 1 to 12, not 13");
});

test("each example shows what it promises, and takes its input away with it", async (t) => {
  const page = await open(t, "#mode=check");
  for (const [name, kind, words] of [
    ["wrong P1228", "wrong", /shapes are mixed up/],
    ["wrong B2163", "wrong", /first tile has the defect’s number/],
    ["right P1911", "right", /numbered row by row/],
  ]) {
    await button(page, name).click();
    assert.match(await verdict(page, kind), words);
    await button(page, "Clear").click();
    assert.equal(await input(page).inputValue(), "");
  }
});

test("answers are previewed, copied and downloaded, and refused past their limits", async (t) => {
  const page = await open(t, "#mode=check&k=3&row=2&col=7", CLIPBOARD);
  await button(page, "Answers").click();
  await page.getByRole("combobox", { name: "Order" }).selectOption("rows");
  assert.equal(`${await page.locator(".preview").textContent()}\n`, list(solve(3, 2, 7)));
  await button(page, "Copy").click();
  await page.getByRole("status").filter({ hasText: "Copied" }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), list(solve(3, 2, 7)));

  await page.getByRole("combobox", { name: "Problem" }).selectOption("b2163");
  assert.equal(await page.getByRole("combobox", { name: "Order" }).inputValue(), "columns");
  await page.evaluate(() =>
    location.assign("#mode=check&part=answers&k=9&row=5&col=300&format=b2163&order=rows"),
  );
  await page.getByText("of 512 lines").waitFor();
  assert.ok((await saved(page, "Download")) === grid(9, solve(9, 5, 300)));

  await page.getByRole("spinbutton", { name: "Size k" }).fill("12");
  await button(page, "Copy").click();
  await alert(page, "Copying stops at k = 11");
  await page.getByRole("spinbutton", { name: "Size k" }).fill("30");
  await alert(page, "up to k = 12, not 30");
  assert.ok(await button(page, "Download").isDisabled());
  assert.ok(await page.locator(".preview").isHidden());
});

for (const colorScheme of ["light", "dark"])
  test(`axe finds nothing in any state of the ${colorScheme} theme`, async (t) => {
    const page = await open(t, "#mode=check", { colorScheme });
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    };
    await audit();
    await button(page, "wrong P1228").click();
    await button(page, "Overlaps").click();
    await audit();
    await choose(page, Buffer.from(grid(7, solve(7, 1, 1)).replace(" 2000 ", " ")));
    await verdict(page, "unreadable");
    await audit();
    await button(page, "Answers").click();
    await audit();
  });

test("with no input given the page asks whether that was it, and Right is one board of many", async (t) => {
  const page = await open(t, "#mode=check");
  await box(page).fill(list(solve(3, 7, 2)));
  assert.match(await verdict(page, "right"), /Right, if the defect is at \(7, 2\) ?Was the input “3 7 2”/);
  await button(page, "Yes").click();
  await page.getByRole("heading", { name: "Right", exact: true }).waitFor();
  assert.equal(await input(page).inputValue(), "3 7 2");
  assert.match(await verdict(page, "right"), /one board of many/);
});

test("the student's own tiles open stopped at the first wrong one, and can be stepped through", async (t) => {
  const page = await open(t, "#mode=check&k=3&row=3&col=3", { reducedMotion: "reduce" });
  await box(page).fill(list(solve(3, 3, 3).with(2, { line: [2, 1, 2] })));
  assert.match(
    await verdict(page, "wrong"),
    /laid the tile for a hole at its top right, but its hole is at the bottom right/,
  );
  const slider = page.locator(".check .steps input");
  const seen = async () => [
    await slider.inputValue(),
    await inkAt(page, 2, 1, 8),
    await inkAt(page, 8, 8, 8),
  ];
  assert.deepEqual(await seen(), ["3", "fault", "empty"]);
  assert.match(await page.locator(".caption").innerText(), /^Your first wrong tile · Line 3/);
  await page.locator("h1").click();
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await seen(), ["2", "empty", "empty"]);
  await page.keyboard.press("End");
  assert.deepEqual(await seen(), ["21", "plain", "depth-2"]);
  await button(page, "first wrong tile").click();
  assert.equal(await slider.inputValue(), "3");
});

test("with a problem chosen the verdict is the judge's, and says that the tiling is right", async (t) => {
  const page = await open(t, "#mode=check&k=2&row=1&col=1");
  await box(page).fill(grid(2, solve(2, 1, 1)).replace("0", "-1"));
  await verdict(page, "right");
  await page.getByRole("combobox", { name: "Problem" }).selectOption("b2163");
  assert.match(await verdict(page, "wrong"), /The tiling is right, but B2163’s judge rejects/);
  await button(page, "asks for 0 on the defect").waitFor();
  await button(page, "中文").click();
  assert.match(await verdict(page, "wrong"), /铺法是对的，但 B2163 的评测不接受/);
});

test("a program that counts from 0 is offered the switch, which the link and the rulers follow", async (t) => {
  const page = await open(t, "#mode=check&k=3&row=2&col=6");
  await box(page).fill(grid(3, solve(3, 3, 7)));
  assert.match(await verdict(page, "wrong"), /would be right if rows and columns counted from 0/);
  await button(page, "Count from 0").click();
  assert.match(await verdict(page, "right"), /defect at \(2, 6\), counting from 0/);
  await page.waitForURL(/k=3&row=3&col=7&base=0/);
  await page.reload();
  await verdict(page, "right");
  assert.equal(await input(page).inputValue(), "3 2 6");
  await settle(page);
  assert.equal(await page.locator(".check .ruler.left i").first().textContent(), "0");
  await button(page, "Share").click();
  await button(page, "SVG").click();
  await page.getByLabel("Row and column numbers").check();
  const numbers = (await saved(page, "Download SVG")).match(/(?<=>)\d+(?=<\/text>)/g);
  assert.equal(numbers.slice(-16).join(""), "0123456701234567");
});

test("the judge's input outlasts a visit to the answers, and an example's does not outlast the example", async (t) => {
  const page = await open(t, "#mode=check", CLIPBOARD);
  await input(page).fill("3 7 2");
  await button(page, "Answers").click();
  await page.getByText("Output for “3 7 2”").waitFor();
  await page.goBack();
  assert.equal(await input(page).inputValue(), "3 7 2");

  await button(page, "wrong P1228").click();
  await page.waitForURL(/format=p1228/);
  await page.reload();
  await verdict(page, "wrong");
  await input(page).focus();
  await paste(page, grid(3, solve(3, 7, 2)));
  await verdict(page, "right");
  assert.deepEqual(
    [await input(page).inputValue(), await box(page).inputValue()],
    ["3 7 2", grid(3, solve(3, 7, 2))],
  );
});

test("a refused row is told once, and holds back Copy and Download", async (t) => {
  const page = await open(t, "#mode=check&part=answers");
  await page.getByRole("spinbutton", { name: "row" }).fill("999");
  await alert(page, "999");
  assert.equal(await page.getByRole("alert").count(), 1);
  assert.deepEqual(
    [await button(page, "Copy").isDisabled(), await button(page, "Download").isDisabled()],
    [true, true],
  );
});

test("a worker that is blocked is reported as such, and trying again works", async (t) => {
  const init = () => {
    const { Worker } = window;
    window.unblock = () => Object.assign(window, { Worker });
    window.Worker = class {
      constructor() {
        throw new DOMException("Refused", "SecurityError");
      }
    };
    // As in Firefox before 125.
    delete Clipboard.prototype.readText;
    delete Clipboard.prototype.read;
  };
  const page = await open(t, "#mode=check", { init });
  await box(page).fill(grid(2, solve(2, 1, 1)));
  await alert(page, /could not finish.*worker/is);
  assert.equal(await page.getByRole("button", { name: "Paste" }).count(), 0);
  await page.evaluate(() => window.unblock());
  await button(page, "Try again").click();
  await verdict(page, "right");
});

test("a checked output is exported as it is shown", async (t) => {
  const page = await open(t, "#mode=check&k=2&row=1&col=1");
  await box(page).fill(grid(2, solve(2, 1, 1)).replaceAll("5", "Z9"));
  await verdict(page, "right");
  await button(page, "Share").click();
  await button(page, "SVG").click();
  assert.equal((await saved(page, "Download SVG")).match(/>Z9</g).length, 3);
  await button(page, "PNG").click();
  assert.match(await saved(page, "Download PNG"), /^.PNG/);
});
