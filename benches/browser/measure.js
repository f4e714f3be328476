// What the browser benchmarks share.

export const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(share * times.length))];

export function table(title, heads) {
  console.log(`\n### ${title}\n\n| ${heads.join(" | ")} |\n| --- |${" ---: |".repeat(heads.length - 1)}`);
  return (...cells) =>
    console.log(
      `| ${cells.map((cell) => (typeof cell === "number" ? cell.toFixed(1) : cell)).join(" | ")} |`,
    );
}

/** Runs `use` with a stand-in for a test's context, and closes what it opened. */
export async function scoped(use) {
  const cleanups = [];
  try {
    return await use({ after: (cleanup) => cleanups.push(cleanup) });
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}

/**
 * For the page. `frameWork(count, change)` gives the main thread's time for each frame: the input, the
 * frame's callbacks, rasterizing the canvas, then style, layout and paint. `longestBlock()` gives the
 * longest that the main thread was busy since it was last called.
 */
export function instruments() {
  const afterPaint = () =>
    new Promise((done) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = done;
      channel.port2.postMessage(0);
    });
  window.frameWork = async (count, change, canvas) => {
    const times = [];
    for (let i = 0; i < count; i++) {
      let start;
      requestAnimationFrame(() => {
        start = performance.now();
      });
      const before = performance.now();
      change(i);
      await Promise.resolve();
      const input = performance.now() - before;
      await new Promise(requestAnimationFrame);
      // Reading a pixel makes the browser rasterize all that it has put off.
      canvas?.getContext("2d").getImageData(0, 0, 1, 1);
      await afterPaint();
      times.push(input + performance.now() - start);
    }
    return times;
  };
  let [last, longest, timer] = [0, 0];
  const beat = () => {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  window.longestBlock = () => {
    if (timer) beat();
    timer ??= setInterval(beat, 1);
    const found = longest;
    [last, longest] = [performance.now(), 0];
    return found;
  };
}
