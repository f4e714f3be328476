// Typing through a Chinese input method, which holds text in composition before it commits it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { get } from "./board.js";
import { session, settle } from "./harness.js";

const { open } = await session(after);

/** Composes `spelt` a letter at a time, presses Space to choose, and commits `chosen`. */
async function compose(page, spelt, chosen) {
  const devtools = await page.context().newCDPSession(page);
  for (let length = 1; length <= spelt.length; length++) {
    const text = spelt.slice(0, length);
    await devtools.send("Input.imeSetComposition", { text, selectionStart: length, selectionEnd: length });
    await settle(page);
  }
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: " ", windowsVirtualKeyCode: 229 });
  await devtools.send("Input.insertText", { text: chosen });
  await settle(page);
}

test("a composed step is taken once it is committed, and its Space does not play", async (t) => {
  const page = await open(t, "#k=3&lang=zh");
  await page.getByRole("button", { name: "选项" }).click();
  const box = page.getByRole("textbox", { name: "步数" });
  await box.selectText();
  await compose(page, "sanshi", "３０");
  assert.deepEqual(await get(page, "step", "playing"), { step: 30n, playing: false });
  assert.deepEqual([await box.inputValue(), await page.getByRole("alert").count()], ["３０", 0]);
});

test("the checker keeps composed text whole, and reads a full-width input", async (t) => {
  const page = await open(t, "#mode=check&lang=zh");
  const [input, output] = [page.locator("input[name=input]"), page.locator("textarea[name=output]")];
  await input.focus();
  await compose(page, "112", "１　１　２");
  await output.focus();
  await compose(page, "jieguo", "结果：");
  await page.keyboard.type("\n1 0\n1 1");
  await page.locator("[data-verdict=right]").waitFor();
  assert.deepEqual([await input.inputValue(), await output.inputValue()], ["１　１　２", "结果：\n1 0\n1 1"]);
  assert.match(page.url(), /k=1&row=1&col=2/);
});
