/**
 * The context of a canvas that will be read back, not shown. The engine uses only what the two kinds of
 * 2D context share, so it is typed as the usual one.
 * @param {OffscreenCanvas} canvas
 */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (
    /** @type {unknown} */ (canvas.getContext("2d", { willReadFrequently: true }))
  );
