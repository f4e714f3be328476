// The quiz, taken as a student would.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { cellPoint, PHONE, session, settle } from "./harness.js";

const { open } = await session(after);

/** An 8×8 board, defect at (8, 1), defect first. */
const ROUND = "#mode=quiz&seed=1";
/** Its answers, worked out from the rule: a button's name, or cells. */
const RIGHT = [
  "Bottom left",
  "21",
  "Bottom left",
  [[8, 1]],
  [
    [4, 4],
    [4, 5],
    [5, 5],
  ],
  [[5, 5]],
  [
    [2, 2],
    [2, 3],
    [3, 2],
  ],
  "Bottom right",
];

const button = (page, name) => page.getByRole("button", { name, exact: true });
const status = (page) => page.getByRole("status").innerText();
const next = (page) => button(page, /^(Next|See the score)$/).click();

async function answer(page, given, how = "click") {
  if (typeof given === "string") return button(page, given)[how]();
  for (const [row, col] of given)
    await (how === "tap" ? page.touchscreen : page.mouse)[how](...(await cellPoint(page, row, col, 8)));
}

test("a round that is answered rightly by touch ends with a full score, all on one screen", async (t) => {
  const page = await open(t, ROUND, PHONE);
  for (const given of RIGHT) {
    await answer(page, given, "tap");
    assert.match(await status(page), /Right\./);
    const { y, height } = await button(page, "See it in the lesson").boundingBox();
    assert.ok(y + height <= PHONE.viewport.height);
    await next(page);
  }
  assert.match(await status(page), /^8 of 8 right/);
  await button(page, "Try again").tap();
  await button(page, "Bottom left").waitFor();
});

test("the keyboard alone finishes a round", async (t) => {
  const page = await open(t, ROUND);
  const answers = [
    "ArrowDown Space",
    "Tab Tab Enter",
    "Enter",
    "ArrowDown Space",
    "ArrowDown ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight Space ArrowRight Space ArrowDown Space",
    "Space",
    "Space ArrowRight Space ArrowDown Space",
    "ArrowRight ArrowRight ArrowDown Space",
  ];
  for (const keys of answers) for (const key of `${keys} Enter`.split(" ")) await page.keyboard.press(key);
  assert.match(await status(page), /^6 of 8 right/);
  await button(page, "Question 3: wrong").press("Enter");
  assert.match(await status(page), /Not quite\..*bottom-left quadrant/s);
});

test("a wrong answer is explained, and survives the trip to the lesson and a reload", async (t) => {
  const page = await open(t, ROUND);
  for (const given of RIGHT.slice(0, 4)) await answer(page, given).then(() => next(page));
  const picture = () => settle(page).then(() => page.locator("canvas").evaluate((c) => c.toDataURL()));
  const asked = await picture();
  await answer(page, [
    [4, 4],
    [5, 4],
    [5, 5],
  ]);
  const [explained, shown] = [await status(page), await picture()];
  assert.match(explained, /Not quite\. That tile enters the quadrant that has a hole already/);
  assert.notEqual(shown, asked);

  await button(page, "See it in the lesson").click();
  const { kind, cells } = await page.locator("tromino-tiling").evaluate((tiling) => tiling.event);
  assert.deepEqual([kind, cells], ["place", RIGHT[4]]);
  await page.goBack();
  await button(page, "Question 5: wrong").waitFor();
  await page.reload();
  assert.deepEqual([await status(page), await picture()], [explained, shown]);
});

test("a slip of the hand is not graded", async (t) => {
  const page = await open(t, ROUND);
  for (const given of RIGHT.slice(0, 4)) {
    if (Array.isArray(given)) {
      await answer(page, [[1, 8]]);
      assert.match(await page.getByRole("alert").innerText(), /inside the frame/);
    }
    await answer(page, given).then(() => next(page));
  }
  await answer(page, [
    [1, 1],
    [1, 2],
    [1, 3],
  ]);
  assert.match(await page.getByRole("alert").innerText(), /make an L/);
  await answer(page, RIGHT[4]);
  assert.match(await status(page), /Right\./);
});

test("a question names the order where it matters, and does not name its answer", async (t) => {
  const page = await open(t, ROUND);
  for (const [i, given] of RIGHT.entries()) {
    const words = `${await status(page)} ${await page.locator("canvas").getAttribute("aria-label")}`;
    assert.equal(/order is defect first/.test(words), [4, 6, 7].includes(i));
    assert.doesNotMatch(words, /hole is [(i]|\b21\b/);
    await answer(page, given).then(() => next(page));
  }
});

test("a seed is put in the link, and gives someone else the same questions from the start", async (t) => {
  const firstTwo = async (page) => {
    const first = [await status(page), await page.locator("canvas").getAttribute("aria-label")];
    await answer(page, "Top left").then(() => next(page));
    return [...first, await status(page), await page.locator("canvas").getAttribute("aria-label")];
  };
  const teacher = await open(t, "#mode=quiz&k=4");
  const asked = await firstTwo(teacher);
  const { hash } = new URL(teacher.url());
  assert.match(hash, /seed=\d+&k=4/);
  assert.deepEqual(await firstTwo(await open(t, hash)), asked);
});

test("a bad link or damaged storage leaves a working round", async (t) => {
  const init = () =>
    sessionStorage.setItem("tromino-quiz,1,3,8,1,defect-first", '{"answers":[{"number":3}],"index":5}');
  const page = await open(t, ROUND, { init });
  await button(page, "Bottom left").waitFor();
  for (const [link, message] of [
    ["seed=-1", "seed must be a whole number from 0 to 4294967295"],
    ["seed=2&k=9", "k must be a whole number from 2 to 4"],
    ["seed=3&row=9&col=1", "row must be a whole number from 1 to 8"],
    ["seed=4&order=<i>", "“<i>”"],
  ]) {
    await page.evaluate((to) => location.assign(to), `#mode=quiz&${link}`);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
    await answer(page, "Top left");
    assert.match(await status(page), /The hole is/);
  }
});

test("axe finds nothing in a question, an explanation or the score", async (t) => {
  for (const theme of ["light", "dark"]) {
    const page = await open(t, `${ROUND}&theme=${theme}`);
    const audit = async () => assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
    await audit();
    for (const [i, given] of RIGHT.with(1, "20").entries()) {
      await answer(page, given);
      if (i === 1) await audit();
      await next(page);
    }
    await audit();
  }
});

test("in Chinese, a covered cell is said to count as the hole, and formulas stay whole", async (t) => {
  const page = await open(t, `${ROUND}&lang=zh`, PHONE);
  await page.getByText("也算子棋盘的特殊方格").waitFor();
  await button(page, "左下").tap();
  await button(page, "下一题").tap();
  await button(page, "21").tap();
  assert.match(await status(page), /4\u00a0×\u00a05\u00a0\+\u00a01\u00a0=\u00a021/);
});

test("the second half of a double tap on Next answers nothing", async (t) => {
  const page = await open(t, ROUND, PHONE);
  await answer(page, RIGHT[0], "tap");
  await button(page, "Next").tap({ trial: true });
  // The moment just after the first tap is made to last.
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await button(page, "Next").tap();
  for (const choice of await page.locator(".choices button").all()) {
    const { x, y, width, height } = await choice.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await settle(page);
  assert.equal(await page.locator(".choices button").count(), 4);
  assert.doesNotMatch(await status(page), /Right\.|Not quite/);
});

test("a held Enter goes on by one step only", async (t) => {
  const page = await open(t, ROUND);
  await answer(page, RIGHT[0]);
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.match(await status(page), /^How many tiles[^.]*$/);
});
