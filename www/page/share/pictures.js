// Makes the file for each kind of picture: of the recursion, or of a mode's own board.

/** @import { View } from "#wasm" */
/** @import { Settings } from "../../model/settings.js" */
/** @import { App } from "../app.js" */
/** @import { ModePicture } from "../modes.js" */
/** @import { Background } from "../worker/background.js" */
/** @import { Form } from "./plan.js" */

import { contextOf, viewOf } from "../../board/pictures.js";
import { MAX_CANVAS } from "../../board/surface.js";
import { paint } from "../../engine.js";
import { fit } from "../../model/camera.js";
import { cameraOf } from "../../model/steering.js";
import { checkRaster, MAX_GIF_SIZE, planGIF, readSize } from "./plan.js";
import { SHARE_WORDS } from "./words.js";

/**
 * @typedef {object} Job
 * @property {App} app
 * @property {Form} form
 * @property {Pick<View, "palette" | "rulers">} look
 * @property {Background} background
 * @property {(share: number) => void} report how much is done
 * @property {(note: string) => void} warn of something that the picture lacks
 */

/** @param {string | undefined} text */
const svgFile = (text) => new Blob([text ?? ""], { type: "image/svg+xml" });

/** As detailed as the page's board, which takes most of the window.
 * @param {Job} job @param {import("#wasm").Camera} camera @param {number} [size] @returns {View} */
const viewFor = ({ look }, camera, size) => ({
  ...viewOf(camera, look.palette, 0.8 * Math.min(innerWidth, innerHeight), size),
  ...look,
});

/** @param {Job} job @param {Settings} scene @param {number} [size] @returns {View} */
const sceneView = (job, scene, size) => ({
  ...viewFor(job, cameraOf(scene), size),
  explode: scene.explode,
  marks: job.app.player.marks,
});

/** A view with finer detail if its labels need that, and a warning if even that leaves no room for them.
 * @param {Job} job @param {Settings} scene @param {number} size @param {number} largest */
async function labelledView(job, scene, size, largest) {
  const view = sceneView(job, scene, size);
  if (scene.labels === "none") return view;
  const t = SHARE_WORDS[job.app.lang];
  const needed = await job.background.call("widthForLabels", scene, view, largest);
  if (needed && needed <= size) return { ...view, ratio: Math.min(view.ratio, size / needed) };
  job.warn(needed ? t.labelsNeed(needed) : t.labelsNeedZoom);
  return view;
}

/** @type {Record<"svg" | "png" | "raster" | "gif", (job: Job, scene: Settings) => Promise<Blob> | Blob>} */
export const OF_SCENE = {
  svg(job, scene) {
    const { svg, labelled } = paint("svg", scene, sceneView(job, scene));
    if (!labelled && scene.labels !== "none") job.warn(SHARE_WORDS[job.app.lang].labelsNeedZoom);
    return svgFile(svg);
  },

  async png(job, scene) {
    const size = readSize(job.form.pngSize, MAX_CANVAS, job.app.lang);
    return job.background.call("viewPNG", scene, await labelledView(job, scene, size, MAX_CANVAS));
  },

  raster(job, scene) {
    checkRaster(scene, job.app.lang);
    return job.background.call("rasterPNG", scene, { ...sceneView(job, scene, 2 ** scene.k), rulers: false });
  },

  async gif(job, whole) {
    const { app, form, background } = job;
    const frames = planGIF(form, whole, app.lang);
    const size = readSize(form.gifSize, MAX_GIF_SIZE, app.lang);
    // The last frame has the longest numbers.
    const view = await labelledView(
      job,
      { ...whole, step: frames[frames.length - 1].step },
      size,
      MAX_GIF_SIZE,
    );
    for (const [nth, { step, delay }] of frames.entries()) {
      const scene = { ...whole, step };
      await background.call(
        "gifFrame",
        scene,
        { ...view, ...cameraOf(scene) },
        delay,
        nth === frames.length - 1,
      );
      job.report((nth + 1) / frames.length);
    }
    return background.call("gifFile");
  },
};

/** `size` is the longer side. @param {Job} job @param {ModePicture} picture @param {number} [size] */
function modeView(job, { rows, cols }, size) {
  const view = viewFor(job, fit(cols), size);
  const [width, height] = [cols, rows].map((cells) => Math.ceil((view.width * cells) / Math.max(rows, cols)));
  return { ...view, width, height };
}

/** @param {Job} job @param {ModePicture} picture @param {Parameters<ModePicture["paint"]>} how */
function paintMode(job, picture, ...how) {
  const painted = picture.paint(...how);
  if (!painted.labelled) job.warn(SHARE_WORDS[job.app.lang].noRoomForLabels);
  return painted;
}

/** @type {Record<"svg" | "png", (job: Job, picture: ModePicture) => Promise<Blob> | Blob>} */
export const OF_MODE = {
  svg: (job, picture) => svgFile(paintMode(job, picture, "svg", modeView(job, picture)).svg),

  png(job, picture) {
    const view = modeView(job, picture, readSize(job.form.pngSize, MAX_CANVAS, job.app.lang));
    const canvas = new OffscreenCanvas(view.width, view.height);
    paintMode(job, picture, contextOf(canvas), view);
    return canvas.convertToBlob();
  },
};
