// A webpack plugin that writes the HTML files, the notices, and the copies that the Share dialog offers.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { NOTICES } from "../notices.js";
import { root } from "../run.js";
import { bundledNotices } from "./licences.js";

const TUTORIAL = "www/tutorial";
const PAGE_SCRIPT = '<script src="page.js"></script>';

/** A script's text, made safe between `<script>` tags. @param {string} script */
const inline = (script, attributes = "") =>
  `<script${attributes}>${script.replace(/<(?=\/script|!--|script)/gi, "\\x3C")}</script>`;

/** @param {import("webpack").Compiler} compiler */
export function pages(compiler) {
  const { Compilation, sources } = compiler.webpack;
  compiler.hooks.thisCompilation.tap("pages", (compilation) => {
    compilation.hooks.processAssets.tap(
      { name: "pages", stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
      (assets) => {
        const read = (/** @type {string} */ file) => {
          compilation.fileDependencies.add(join(root, file));
          return readFileSync(join(root, file), "utf8");
        };
        const index = read("index.html");
        const downloads = (/** @type {string} */ offline) =>
          `window.trominoDownloads={script:${JSON.stringify(read("dist/tromino.js"))},offline:${offline}};`;
        // The offline page offers itself, read back before its own script has changed the document.
        const itself = inline(
          downloads('"<!doctype html>"+document.documentElement.outerHTML,standalone:true'),
        );
        // A part that has already run is not fetched.
        const scripts = [...Object.keys(assets).filter((name) => name.startsWith("parts/")), "page.js"];
        const inlined = scripts.map((name) => inline(String(assets[name].source())));
        const notices = bundledNotices();
        inlined.unshift(inline(notices, ' type="text/plain"'));
        const offline = index.replace(PAGE_SCRIPT, () => inlined.join("") + itself);
        const files = {
          "index.html": index,
          [NOTICES]: notices,
          "offline.html": offline,
          "downloads.js": downloads(JSON.stringify(offline)),
          ...Object.fromEntries(
            readdirSync(join(root, TUTORIAL)).map((name) => [name, read(join(TUTORIAL, name))]),
          ),
        };
        for (const [name, text] of Object.entries(files))
          compilation.emitAsset(name, new sources.RawSource(text));
      },
    );
  });
}
