import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertPainted, countWork, get, pictureOf, set, stepOf, tiling, until, workAtRest } from "./board.js";
import { cellPoint, session, settle } from "./harness.js";

const { host, site, visit } = await session(after);
const tag = (attributes = "") => `<tromino-tiling k="3" ${attributes}></tromino-tiling>`;
const TALL = '<div style="height:3000px"></div>';

test("elements are independent and share one wasm instance, even with the script loaded twice", async (t) => {
  const page = await host(t, `${tag()}<script src="tromino.js"></script>${tag().repeat(3)}`, {
    init: countWork,
  });
  await set(page, { k: 5, step: 1 });
  const steps = await page.locator("tromino-tiling").evaluateAll((all) => all.map(({ step }) => step));
  assert.deepEqual([steps, await page.evaluate(() => work.instances)], [[1n, 84n, 84n, 84n], 1]);
});

test("the host's CSS stays out and ours stays in", async (t) => {
  const body = `${tag('panels="all"')}<p class="chip"><button>host</button></p>`;
  const hostile =
    "<style>html{font-size:62.5%}body{direction:rtl;text-transform:uppercase;white-space:pre}*{color:red!important;font:italic 40px/3 serif!important;letter-spacing:4px}button,canvas,input{display:none}</style>";
  const [plain, styled] = [await host(t, body), await host(t, hostile + body)];
  assert.ok((await tiling(plain).screenshot()).equals(await tiling(styled).screenshot()));
  assert.equal(await plain.locator("body > p").evaluate((p) => getComputedStyle(p).display), "block");
});

test("authors restyle it with custom properties and parts, even after it is drawn", async (t) => {
  const page = await host(t, `<style>::part(play){background:rgb(1,2,3)}</style>${tag()}`);
  assert.equal(
    await page.locator("[part~=play]").evaluate((button) => getComputedStyle(button).backgroundColor),
    "rgb(1, 2, 3)",
  );
  await tiling(page).evaluate((element) => element.style.setProperty("--tromino-depth-2", "rebeccapurple"));
  await until(
    page,
    (element) =>
      element.shadowRoot.querySelector("canvas").getContext("2d").getImageData(30, 30, 1, 1).data.join() ===
      "102,51,153,255",
  );
});

test("it works under a strict policy, in a GBK page, and makes no request", async (t) => {
  const init = () => {
    window.violations = [];
    document.addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective));
  };
  const headers = {
    "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
    "content-type": "text/html; charset=gbk",
  };
  const page = await host(t, tag('panels="all" lang="zh" step="30"'), { headers, init });
  await page.getByRole("button", { name: "下一步" }).click();
  await page.mouse.move(...(await cellPoint(page, 1, 1, 8)));
  await tiling(page).evaluate(async (element) => [element.toSVG(), await element.toPNG()]);
  await page.getByRole("tooltip").waitFor();
  const seen = await page.evaluate(() => [
    violations,
    performance.getEntriesByType("resource").map(({ name }) => name),
  ]);
  assert.deepEqual(seen, [[], [`${site.base}tromino.js`]]);
});

test("the wheel, the keys and the address stay the host's", async (t) => {
  const page = await host(t, tag() + TALL);
  const address = page.url();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await stepOf(page), 84n);
  await page.mouse.move(...(await cellPoint(page, 4, 4, 8)));
  await page.mouse.wheel(0, 60);
  await page.waitForFunction(() => scrollY === 60);
  await page.evaluate(() => addEventListener("keydown", () => Object.assign(window, { heard: true })));
  await tiling(page).focus();
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await get(page, "step", "camera"), { step: 83n, camera: { top: 0, left: 0, span: 8 } });
  assert.deepEqual([page.url(), await page.evaluate(() => window.heard)], [address, undefined]);
});

test("it is ready while hidden, and paints when shown, resized or moved", async (t) => {
  const page = await host(
    t,
    `<details><summary>more</summary>${tag('controls="none" style="width:320px"')}</details><aside></aside>`,
  );
  await tiling(page).evaluate((element) => element.ready);
  await set(page, { step: 40 });
  const paintedAt = async (width) => {
    await page.waitForFunction(
      (wanted) =>
        document.querySelector("tromino-tiling").shadowRoot.querySelector("canvas").width === wanted,
      width,
    );
    await assertPainted(page);
  };
  await page.getByText("more").click();
  await paintedAt(320);
  await tiling(page).evaluate((element) => element.style.setProperty("width", "480px"));
  await paintedAt(480);
  await tiling(page).evaluate((element) => document.querySelector("aside").append(element));
  await paintedAt(480);
  assert.equal(await stepOf(page), 40n);
});

test("it stays sharp inside a scaled slide", async (t) => {
  const page = await host(
    t,
    `<div style="width:320px;transform:scale(2);transform-origin:0 0">${tag('controls="none"')}</div>`,
  );
  assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width), 640);
  await page.mouse.click(...(await cellPoint(page, 7, 8, 8)));
  assert.deepEqual(await get(page, "row", "col"), { row: 7, col: 8 });
});

test("autoplay waits to be seen, and off screen or removed it does no work", async (t) => {
  const page = await host(t, TALL + tag('autoplay loop speed="30"'), { init: countWork });
  await page.waitForFunction(() => work.paints > 0);
  assert.deepEqual([await workAtRest(page), await stepOf(page)], [0, 84n]);
  await tiling(page).scrollIntoViewIfNeeded();
  await until(page, (element) => element.step > 2n && element.step < 84n);
  await page.evaluate(() => scrollTo(0, 0));
  await settle(page);
  await page.evaluate(() => new Promise(requestIdleCallback).then(() => quietFrames(25)));
  assert.equal(await workAtRest(page), 0);
  await tiling(page).scrollIntoViewIfNeeded();
  assert.ok((await workAtRest(page)) > 0);
  const width = await tiling(page).evaluate((element) => {
    element.remove();
    return element.shadowRoot.querySelector("canvas").width;
  });
  assert.deepEqual([width, await workAtRest(page)], [0, 0]);
});

test("its height is final from the start, and the same at every step", async (t) => {
  for (const attributes of [
    "",
    'controls="playback"',
    'panels="all"',
    'controls="playback" panels="narration code" lang="zh"',
  ]) {
    for (const width of [340, 640, 1200]) {
      const page = await host(
        t,
        `<div style="width:${width}px">${tag(attributes)}</div><script>first = document.querySelector("div").offsetHeight</script>`,
      );
      const heights = await tiling(page).evaluate(async (element) => {
        const seen = new Set([window.first]);
        for (const step of [0, 1, 2, 3, 9, 10, 26]) {
          element.step = step;
          await new Promise(requestAnimationFrame);
          const sentence = element.shadowRoot.querySelector(".narration");
          seen.add(
            sentence.scrollHeight > sentence.clientHeight + 1
              ? "the sentence is cut off"
              : element.offsetHeight,
          );
        }
        return [...seen];
      });
      assert.equal(heights.length, 1, `${attributes} at ${width}: ${heights}`);
    }
  }
});

test("a board that was never scrolled to prints finished and light, without its controls", async (t) => {
  const page = await host(t, TALL + tag('autoplay theme="dark"'));
  await page.evaluate(() => {
    const element = document.querySelector("tromino-tiling");
    const corner = () =>
      element.shadowRoot.querySelector("canvas").getContext("2d").getImageData(20, 20, 1, 1).data.join();
    addEventListener("beforeprint", () => Object.assign(window, { printed: [element.step, corner()] }));
  });
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => printed), [84n, "249,218,133,255"]);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("[part~=play]").isVisible(), false);
});

test("an author's colour fills the defect in either theme", async (t) => {
  for (const theme of ["light", "dark"]) {
    const page = await host(t, tag(`row="1" col="1" theme="${theme}" style="--tromino-defect:red"`));
    const reds = await page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(20, 20, 20, 20);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff0000ff).length;
    });
    assert.ok(reds > 200, `${theme}: ${reds} of 400 pixels`);
  }
});

test("colours that are for the screen alone leave both the board and its panels on paper", async (t) => {
  const style = "<style>@media screen{tromino-tiling{--tromino-depth-2:#000}}</style>";
  const page = await host(t, style + tag('panels="counts" style="--tromino-board-size:256px"'));
  await page.evaluate(() => {
    const root = document.querySelector("tromino-tiling").shadowRoot;
    const corner = () => root.querySelector("canvas").getContext("2d").getImageData(12, 12, 1, 1).data.join();
    const chip = () => getComputedStyle(root.querySelector(".counts li:last-child .chip")).backgroundColor;
    matchMedia("print").addEventListener("change", ({ matches }) => {
      if (matches) window.printed = [corner(), chip()];
    });
  });
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => printed), ["249,218,133,255", "rgb(249, 218, 133)"]);
});

test("on paper its words are black, whatever colours a dark page gave it", async (t) => {
  const page = await host(t, tag('theme="dark" style="--tromino-text:#eee;--tromino-background:#111"'));
  await page.evaluate(() => {
    const frame = document.querySelector("tromino-tiling").shadowRoot.querySelector("[part=frame]");
    window.colours = () => ["color", "backgroundColor"].map((name) => getComputedStyle(frame)[name]);
    addEventListener("beforeprint", () => Object.assign(window, { printed: colours() }));
  });
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => [printed, colours()]), [
    ["rgb(0, 0, 0)", "rgb(255, 255, 255)"],
    ["rgb(238, 238, 238)", "rgb(17, 17, 17)"],
  ]);
});

test("the ruler part colours its numbers, and an export's are readable whatever the defect's colour", async (t) => {
  const style = "<style>::part(ruler){color:red}</style>";
  const page = await host(t, style + tag('style="--tromino-defect:#200;--tromino-grid:#000"'));
  const number = page.locator(".ruler i").first();
  assert.equal(await number.evaluate((i) => getComputedStyle(i).color), "rgb(255, 0, 0)");
  const svg = await page.locator("tromino-tiling").evaluate((element) => element.toSVG({ rulers: true }));
  assert.match(svg, /<g fill="#[a-f]\w[a-f]\w[a-f]\w" font-size/);
});

test("it has a width in any parent, and follows a host's colour scheme", async (t) => {
  const parents = ["display:flex;justify-content:center", "display:grid;place-items:center", "float:left"];
  const page = await host(
    t,
    parents.map((style) => `<div style="${style}">${tag('controls="playback"')}</div>`).join(""),
  );
  for (const canvas of await page.locator("canvas").all())
    assert.ok((await canvas.boundingBox()).width > 150);
  await page.evaluate(() => document.documentElement.style.setProperty("color-scheme", "dark"));
  await page.locator("[part=frame][data-theme=dark]").first().waitFor();
});

test("after a click on a button Space plays, and Escape gives the keys back", async (t) => {
  const page = await host(t, tag());
  await page.getByRole("button", { name: "Previous step" }).click();
  await set(page, { step: 0 });
  await page.keyboard.press("Space");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Space");
  assert.deepEqual(await get(page, "playing"), { playing: true });
});

test("properties set before the script loads are kept", async (t) => {
  const early =
    '<script>Object.assign(document.querySelector("tromino-tiling"), { row: 30, step: 7n, k: 5, lang: "zh" })</script>';
  const page = await visit(
    t,
    site.put("early.html", `<!doctype html>${tag('col="2"')}${early}<script src="tromino.js"></script>`),
  );
  assert.deepEqual(await get(page, "k", "row", "col", "step", "lang"), {
    k: 5,
    row: 30,
    col: 2,
    step: 7n,
    lang: "zh",
  });
  const before = await pictureOf(tiling(page));
  await set(page, { step: "end" });
  assert.notEqual(await pictureOf(tiling(page)), before);
});

test("scrolled out of view, it gives the keys back to the page", async (t) => {
  for (const [target, key] of [
    ["canvas", "Space"],
    ["[part=timeline]", "End"],
  ]) {
    const page = await host(t, tag('step="0"') + TALL);
    await page.locator(target).click();
    const before = await get(page, "step", "playing");
    await page.evaluate(() => scrollTo(0, 1200));
    await settle(page);
    await settle(page);
    await page.keyboard.press(key);
    await page.waitForFunction(() => scrollY > 1200);
    assert.deepEqual(await get(page, "step", "playing"), before);
  }
});

test("below the fold it is painted as it would be in view, and play() advances", async (t) => {
  const board = '<tromino-tiling k="7" controls="playback" speed="5000" to="900"></tromino-tiling>';
  const [page, seen] = [await host(t, TALL + board), await host(t, board)];
  const captions = (each) => each.locator(".rulers, .legend").allInnerTexts();
  await until(page, (element) => element.shadowRoot.querySelector(".rulers").textContent);
  assert.deepEqual(await captions(page), await captions(seen));
  assert.ok((await pictureOf(tiling(page))) === (await pictureOf(tiling(seen))));
  await tiling(page).evaluate((element) => Object.assign(element, { step: 0 }).play());
  await until(page, (element) => element.step === 900n && !element.playing);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

const frameHas = (page, theme) => page.locator(`[part=frame][data-theme=${theme}]`).waitFor();

test("by default it matches the page that it sits on, whatever the reader's system", async (t) => {
  const pages = [
    ["", "dark", "light", "rgb(255, 255, 255)"],
    ["body{background:#f4ecd8}", "dark", "light", "rgb(244, 236, 216)"],
    ["html{background:#111}", "light", "dark", "rgb(17, 17, 17)"],
    ["body{background:oklch(.25 .03 260)}", "light", "dark"],
    ["body{background:color(display-p3 .95 .9 .9)}", "dark", "light"],
    ["body{background:linear-gradient(#000,#224);color:#eee}", "light", "dark"],
    ["html{background:#fff}body{background:#0001}", "dark", "light"],
    ["html{color-scheme:light dark}", "dark", "dark"],
    ["html{color-scheme:light dark}", "light", "light"],
  ];
  for (const [css, colorScheme, theme, paper] of pages) {
    const page = await host(t, `<style>${css}</style>${tag()}`, { colorScheme });
    const frame = page.locator("[part=frame]");
    assert.equal(await frame.getAttribute("data-theme"), theme, css);
    if (paper) assert.equal(await frame.evaluate((e) => getComputedStyle(e).backgroundColor), paper);
  }
});

test("it follows a site's dark switch, however that is made, and a language set on the body", async (t) => {
  const DARK = "{background:#111;color:#eee}";
  const switches = [
    [`.dark${DARK}body{transition:background .2s}`, () => document.body.classList.add("dark")],
    [
      `body:has(:checked)${DARK}body{transition:background .2s}`,
      () => document.querySelector("input").click(),
    ],
    [`@media not all{body${DARK}}`, () => document.styleSheets[0].cssRules[0].media.appendMedium("all")],
    ["", () => document.body.style.setProperty("color-scheme", "dark")],
  ];
  for (const [css, flip] of switches) {
    const page = await host(t, `<style>${css}</style><input type="checkbox">${tag()}`);
    await frameHas(page, "light");
    await page.evaluate(flip);
    await frameHas(page, "dark");
    await assertPainted(page);
  }
  const page = await host(t, `<style>@media(prefers-color-scheme:dark){body${DARK}}</style>${tag()}`);
  await page.emulateMedia({ colorScheme: "dark" });
  await frameHas(page, "dark");
  await page.evaluate(() => document.body.setAttribute("lang", "zh-CN"));
  await page.getByRole("button", { name: "播放" }).waitFor();
});
