// From Run to the verdict on 84 boards, with the runtime cached.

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

export async function code({ open }) {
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
      await editor.fill(solutions().find((solution) => solution.name === file).source);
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
