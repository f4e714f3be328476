// From navigation to the first board, with an empty cache.

import { quantile, scoped, table } from "./measure.js";

/** In the page: notes when each canvas is first painted, and the longest task. */
function watch() {
  window.painted = new Map();
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    put.apply(this, args);
    painted.set(this, painted.get(this) ?? performance.now());
  };
}

export async function starts({ site, visit }) {
  const tag = '<tromino-tiling k="6" controls="playback" style="width:380px;float:left"></tromino-tiling>';
  const post = (name, count) =>
    site.put(name, `<!doctype html><script src="tromino.js"></script>${tag.repeat(count)}`);
  const cases = [
    ["page", `${site.base}index.html`, 1],
    ["page, k = 30, in Chinese", `${site.base}index.html#k=30&lang=zh`, 1],
    ["offline.html", `${site.base}offline.html`, 1],
    ["one element", post("one.html", 1), 1],
    ["twenty elements, all in view", post("twenty.html", 20), 20, { width: 2000, height: 2500 }],
  ];
  const row = table("Cold start on localhost: median ms from the first byte of HTML", [
    "",
    "last board painted",
  ]);
  for (const [name, url, boards, viewport = { width: 1366, height: 768 }] of cases) {
    const times = [];
    for (let i = 0; i < 7; i++) {
      await scoped(async (t) => {
        const page = await visit(t, url, { init: watch, viewport });
        await page.waitForFunction((count) => painted.size >= count, boards);
        times.push(
          await page.evaluate(
            () => Math.max(...painted.values()) - performance.getEntriesByType("navigation")[0].responseStart,
          ),
        );
      });
    }
    row(name, quantile(times, 0.5));
  }
}
