// From Run to the verdict on 84 boards, and how long the heaviest replays hold up the page.

import { settle } from "../../tests/browser/harness.js";
import { solutions } from "../slips/index.js";
import { instruments, quantile, scoped, table } from "./measure.js";

const CASES = [
  ["Python", "python", "four_tests.py"],
  ["C++ with bits/stdc++.h", "cpp", "quadrant_loop.cpp"],
];

/** In the page: presses Run, and waits for the verdict on the small boards. */
function timeRun() {
  return new Promise((done) => {
    const status = document.querySelector("[role=status]");
    longestBlock();
    const start = performance.now();
    document.querySelector(".run").click();
    const observer = new MutationObserver(() => {
      if (!status.textContent.includes("Right on all")) return;
      observer.disconnect();
      done([performance.now() - start, longestBlock()]);
    });
    observer.observe(status, { childList: true, subtree: true, characterData: true });
  });
}

const sourceOf = (file) => solutions().find((solution) => solution.name === file).source;
const ENDLESS = [
  [
    "an endless loop of calls",
    "int a[8][8];\nvoid f(int i) { a[i / 8 % 8][i % 8] = i; }\nint main() { for (int i = 0; ; i++) f(i); }",
  ],
  [
    "endless output",
    '#include <cstdio>\nint main() { for (int i = 0; ; i++) printf("%d 1 1\\n", i % 2 + 1); }',
  ],
];

async function replays({ open }) {
  const row = table("Opening a replay, in C++", ["", "ms", "longest block"]);
  await scoped(async (t) => {
    const page = await open(t, "#mode=code&code=cpp&format=b2163", { init: instruments });
    /** From a click until the replay of a board of this side is on show. */
    async function timed(name, button, side) {
      const start = await page.evaluate(() => {
        longestBlock();
        return performance.now();
      });
      await button.click();
      await page.locator(`canvas[aria-label*=" ${side}×"]`).waitFor();
      await settle(page);
      row(name, ...(await page.evaluate((start) => [performance.now() - start, longestBlock()], start)));
    }
    const run = page.locator(".run");
    await page.getByRole("textbox").fill(sourceOf("quadrant_loop.cpp"));
    await timed("the first Run, with its download", run, 8);
    await page.getByText("Right on all 154 boards").waitFor({ timeout: 120_000 });
    for (const k of [7, 10]) {
      const sample = page.getByRole("group", { name: `k = ${k}` }).getByRole("button");
      await timed(`a board of k = ${k}`, sample.first(), 2 ** k);
    }
    for (const [name, source] of ENDLESS) {
      await page.getByRole("textbox").fill(source);
      await timed(`Run, on ${name}`, run, 2);
      await page.getByRole("status").getByText(/pass/i).waitFor({ timeout: 120_000 });
    }
  });
}

async function verdicts({ open }) {
  const row = table("Run to the verdict on 84 boards, runtime cached: ms", [
    "",
    "pressed as the page opens",
    "first Run, once ready",
    "after an edit, median",
    "longest block",
  ]);
  for (const [name, language, file] of CASES) {
    await scoped(async (t) => {
      const page = await open(t, `#mode=code&code=${language}`, { init: instruments });
      const editor = page.getByRole("textbox");
      const run = async () => {
        // A new text, so that nothing is left from the last build.
        await editor.press("ControlOrMeta+End");
        await page.keyboard.insertText("\n");
        const measured = await page.evaluate(timeRun);
        await page.getByText(/Right on all \d+ boards/).waitFor();
        return measured;
      };
      await editor.fill(sourceOf(file));
      await run();
      await page.reload();
      const [cold] = await run();
      await page.reload();
      // As long as a student takes to paste a program.
      await page.waitForTimeout(4000);
      const [first] = await run();
      const later = [await run(), await run(), await run()];
      row(
        name,
        cold,
        first,
        quantile(
          later.map(([time]) => time),
          0.5,
        ),
        Math.max(...later.map(([, block]) => block)),
      );
    });
  }
}

export async function code(browser) {
  await verdicts(browser);
  await replays(browser);
}
