// A webpack plugin that gives each script its banner, and notes which npm packages were bundled.

import { BANNER, notices, npmPart } from "../notices.js";

/** Their folders, over all bundles. @type {Set<string>} */
const bundled = new Set();

/** The notices for every bundle so far. */
export const bundledNotices = () => notices([...bundled].map(npmPart));

/** @param {import("webpack").Compiler} compiler */
export function licences(compiler) {
  const { BannerPlugin, Compilation, NormalModule } = compiler.webpack;
  const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;
  new BannerPlugin({ banner: BANNER, raw: true, stage }).apply(compiler);
  compiler.hooks.thisCompilation.tap("licences", (compilation) => {
    compilation.hooks.finishModules.tap("licences", (modules) => {
      for (const module of modules) {
        const path = module instanceof NormalModule ? module.resource : "";
        const [folder] = /.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path) ?? [];
        if (folder) bundled.add(folder);
      }
    });
  });
}
