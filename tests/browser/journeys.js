// The main journeys, for the browsers that Playwright cannot drive as they come. A `page` has:
// `goto(url)`, `evaluate(fn, ...args)`, `click(x, y)`, `press(key)`, and `saved(extension)` for a download.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { wrongCells } from "./board.js";
import { dist, serve, settle } from "./harness.js";

/** Gives the first truthy result of `find`, which is tried once a frame. */
export async function eventually(page, find, what = String(find)) {
  const giveUp = AbortSignal.timeout(120_000);
  for (;;) {
    const found = await find();
    if (found) return found;
    if (giveUp.aborted) assert.fail(`${what}\nin: ${await page.evaluate(() => document.body.textContent)}`);
    await settle(page);
  }
}

const until = (page, holds, ...args) =>
  eventually(page, () => page.evaluate(holds, ...args), `${holds} ${args}`);

const says = (page, text) =>
  until(
    page,
    (wanted) =>
      [document.body, document.querySelector("tromino-tiling")?.shadowRoot.firstChild].some((root) =>
        root?.textContent.includes(wanted),
      ),
    text,
  );

/** Clicks the middle of the first element that matches, and has this text if one is given. */
async function click(page, selector, text = "") {
  const middle = (wanted, name) => {
    const target = [...document.querySelectorAll(wanted)].find(
      ({ textContent, disabled }) => !disabled && (!name || textContent.trim() === name),
    );
    target?.scrollIntoView({ block: "nearest" });
    const box = target?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  };
  await page.click(...(await until(page, middle, selector, text)));
  await settle(page);
}

async function clickCell(page, row, col, side) {
  const [x, y, width] = await page.evaluate(() => {
    const root = document.querySelector("tromino-tiling")?.shadowRoot ?? document;
    const box = root.querySelector("canvas").getBoundingClientRect();
    return [box.x, box.y, box.width];
  });
  await page.click(x + ((col - 0.5) * width) / side, y + ((row - 0.5) * width) / side);
}

const assertPainted = (page) =>
  until(page, new Function(`return (${wrongCells})(document.querySelector("tromino-tiling")).length === 0`));

const noteErrors = () => {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
};

export async function journeys(page) {
  const site = await serve();
  after(site.close);

  function journey(name, address, steps) {
    test(name, async () => {
      await page.goto("about:blank");
      await page.goto(address.startsWith("#") ? `${site.base}index.html${address}` : address);
      await page.evaluate(noteErrors);
      await settle(page);
      await steps();
      assert.deepEqual(await page.evaluate(() => errors), []);
    });
  }

  journey("watching: move the defect, play, step back, and dive into k = 30", "#k=3&speed=200", async () => {
    await clickCell(page, 7, 2, 8);
    await page.press(" ");
    await until(page, () => !document.querySelector("tromino-tiling").playing);
    await page.press("PageUp");
    await until(page, () => location.hash.includes("row=7&col=2&step=83"));
    await assertPainted(page);
    await page.evaluate(() => location.assign("#k=30&row=5&col=5&camera=1073741800,999999990,24&theme=dark"));
    await says(page, "384,307,168,202,282,325 tiles");
    await assertPainted(page);
  });

  journey("no view scrolls sideways, and fast changes of mode throw nothing", "#k=10", async () => {
    for (const hash of ["#k=10", "#k=14&panels=all", "#k=30&row=1073741824&lang=zh", "#mode=proof&k=30"]) {
      await page.evaluate((to) => location.assign(to), hash);
      await settle(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), hash);
    }
    await page.evaluate(() => {
      for (let i = 0; i < 150; i++) dispatchEvent(new KeyboardEvent("keydown", { key: "21"[i % 2] }));
    });
    await until(page, () => !location.hash.includes("proof"));
  });

  const offline = `${pathToFileURL(join(dist, "offline.html"))}#mode=proof&lang=zh`;
  journey("the proof, by clicker, in Chinese, from the offline file", offline, async () => {
    for (const key of ["End", "PageUp", "PageDown"]) await page.press(key);
    await says(page, "数一数骨牌");
    await assertPainted(page);
  });

  const post = site.put(
    "post.html",
    '<!doctype html><script src="tromino.js"></script><tromino-tiling k="4" step="100" panels="all"></tromino-tiling>',
    { "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" },
  );
  journey("a tag in a post with a strict policy", post, async () => {
    await assertPainted(page);
    const type = await page.evaluate(
      async () => (await document.querySelector("tromino-tiling").toPNG()).type,
    );
    assert.equal(type, "image/png");
  });

  const essay = site.put(
    "essay.html",
    `<!doctype html><script src="tromino.js"></script><body style="background:oklch(.25 .03 260);color:#eee">
    <tromino-cue for="f" explode="1">apart</tromino-cue>
    <tromino-tiling id="f" k="3" controls="none" style="position:fixed;top:0;right:0;width:256px"></tromino-tiling>
    <p style="margin:150vh 0"><tromino-cue for="f" on="scroll" step="3">later</tromino-cue></p>`,
  );
  journey("cues drive a figure that matches its dark post", essay, async () => {
    await until(page, () => f.shadowRoot.firstChild.dataset.theme === "dark");
    for (const step of ["3", "84"]) {
      await page.evaluate((to) => scrollTo(0, to === "3" ? 1.5 * innerHeight : 0), step);
      await until(page, (wanted) => String(f.step) === wanted, step);
    }
    await click(page, "tromino-cue", "apart");
    await until(page, () => f.explode === 1);
  });

  journey("the puzzle, with its solver in the worker", "#mode=puzzle&k=4&row=3&col=3", async () => {
    await says(page, "403,423,939,616,922,259,457,143");
    await clickCell(page, 9, 9, 16);
    await says(page, "1 tile laid");
    await click(page, "button", "Finish");
    await says(page, "Solved");
  });

  journey("a quiz answer", "#mode=quiz&seed=5&row=1&col=1", async () => {
    await clickCell(page, 2, 2, 8);
    await until(page, () => !!document.querySelector('[aria-label="Question 1: right"]'));
  });

  journey("the checker", "#mode=check&k=1&row=1&col=2", async () => {
    await click(page, "textarea");
    for (const key of [..."1 1", "Enter", ..."0 1"]) await page.press(key);
    await says(page, "column came first");
  });

  journey("the lesson's listing is run in the sandbox, and replayed", "#mode=code&code=python", async () => {
    await until(page, () => {
      const examples = document.querySelector("select.examples");
      return examples && Object.assign(examples, { value: "rows" }).dispatchEvent(new Event("change"));
    });
    await click(page, "button", "Run");
    await says(page, "Right on all 114 boards");
    await says(page, "The program has ended");
  });

  journey("a GIF and a PNG are downloaded", "#k=2", async () => {
    await click(page, "button", "Share");
    for (const [kind, start, end] of [
      ["GIF", "GIF89a", ";"],
      ["PNG", "\x89PNG", "IEND\xaeB`\x82"],
    ]) {
      for (const name of [kind, `Download ${kind}`]) await click(page, "button", name);
      const whole = async () => {
        const text = (await page.saved(`.${kind.toLowerCase()}`))?.toString("latin1");
        return text?.endsWith(end) && text;
      };
      assert.ok((await eventually(page, whole)).startsWith(start));
    }
  });
}
