import assert from "node:assert/strict";
import { after, test } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lab,
  parse,
} from "culori";
import { assertPainted, set } from "./board.js";
import { PHONE, session, settle } from "./harness.js";

const { open, site, visit } = await session(after);
const MODES = [
  "watch&k=30&step=90&panels=all",
  "watch&k=99",
  "proof&stage=base",
  "proof&stage=strengthen",
  "puzzle",
  "puzzle&rows=5&cols=5&map=true",
  "quiz&seed=1",
  "check",
  "check&part=answers",
];

async function assertAccessible(page, what) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`),
    [],
    what,
  );
}

for (const [look, options] of Object.entries({
  "light and wide": { colorScheme: "light" },
  "dark on a phone": { colorScheme: "dark", locale: "zh-CN", ...PHONE },
})) {
  test(`axe finds nothing in any mode or dialog, ${look}`, async (t) => {
    for (const mode of MODES) await assertAccessible(await open(t, `#mode=${mode}`, options), mode);
    await assertAccessible(await visit(t, `${site.base}tutorial.html`, options), "tutorial");
    const page = await open(t, "", options);
    await set(page, { k: 30, step: 9, camera: "0,0,16" });
    for (const last of [".toolbar", ".camera"]) await page.locator(`${last} button`).last().click();
    await settle(page);
    await assertAccessible(page, "options, and going to a cell");
    await page.keyboard.press("?");
    await assertAccessible(page, "help");
    await page.keyboard.press("Escape");
    await page.locator(".sharing").click();
    await page.getByRole("button", { name: "GIF" }).click();
    await assertAccessible(page, "share");
  });
}

test("Tab reaches every control in each mode, with a visible focus", async (t) => {
  for (const mode of ["watch&k=3&step=9&panels=all", ...MODES.slice(2)]) {
    const page = await open(t, `#mode=${mode}`);
    const controls = page.locator(
      ":is(a, button, input, select, textarea, summary, canvas):visible:not(:disabled, [tabindex='-1'], [inert] *)",
    );
    await page.evaluate(() => {
      window.ringed = new Set();
      addEventListener("keyup", (event) => {
        const [target] = event.composedPath();
        if (
          [target, target.parentElement].some(
            (ring) => ring && getComputedStyle(ring).outlineStyle !== "none",
          )
        )
          ringed.add(target);
      });
    });
    for (let i = (await controls.count()) + 8; i > 0; i--) await page.keyboard.press("Tab");
    const missed = await controls.evaluateAll((all) =>
      all
        .filter((control) => !ringed.has(control) && !control.getRootNode().host?.inert)
        .map(({ outerHTML }) => outerHTML),
    );
    assert.deepEqual(missed, [], mode);
  }
});

test("the board's text alternative follows the step", async (t) => {
  const page = await open(t, "#k=3&row=2&col=5");
  await set(page, { step: 9 });
  await page.getByRole("img", { name: "8×8 board, defect at (2, 5), 3 tiles laid, step 9 of 84" }).waitFor();
});

test("lightness runs one way with depth for each kind of colour vision, in both themes", async (t) => {
  const visions = [
    (colour) => colour,
    filterDeficiencyProt(1),
    filterDeficiencyDeuter(1),
    filterDeficiencyTrit(1),
  ];
  for (const theme of ["light", "dark"]) {
    const page = await open(t, `#k=6&theme=${theme}`);
    const colours = await page
      .locator(".legend .chip")
      .evaluateAll((chips) => chips.map((chip) => getComputedStyle(chip).backgroundColor));
    assert.equal(colours.length, 6);
    for (const seen of visions.map((vision) => colours.map((colour) => vision(parse(colour))))) {
      const steps = seen.slice(1).map((colour, depth) => lab(colour).l - lab(seen[depth]).l);
      assert.ok(
        steps.every((step) => (theme === "light" ? step : -step) >= 4),
        `${theme}: ${steps}`,
      );
      const gaps = seen.slice(2).map((colour, depth) => differenceCiede2000()(colour, seen[depth]));
      assert.ok(Math.min(...gaps) >= 10, `${theme}, two apart: ${gaps}`);
    }
  }
});

test("with forced colours, the board and its legend keep their depths", async (t) => {
  const colours = async (options) => {
    const page = await open(t, "", options);
    await settle(page);
    const centre = await page
      .locator("canvas")
      .evaluate((canvas) => canvas.getContext("2d").getImageData(20, 20, 1, 1).data.join());
    return [
      centre,
      await page
        .locator(".legend .chip")
        .last()
        .evaluate((chip) => getComputedStyle(chip).backgroundColor),
    ];
  };
  assert.deepEqual(await colours({ forcedColors: "active" }), await colours({}));
});

test("at 200% zoom, no mode scrolls sideways", async (t) => {
  const zoomed = { viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 };
  for (const mode of MODES) {
    const page = await open(t, `#mode=${mode}`, zoomed);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 683, mode);
  }
  await assertPainted(await open(t, "", zoomed));
});
