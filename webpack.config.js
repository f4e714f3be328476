/// <reference types="webpack-dev-server" />

import { join } from "node:path";
import Minimizer from "minimizer-webpack-plugin";
import { root } from "./scripts/run.js";
import { licences } from "./scripts/webpack/licences.js";
import { pages } from "./scripts/webpack/pages.js";

/**
 * @param {string} name
 * @param {import("webpack").Configuration} more
 * @returns {import("webpack").Configuration}
 */
const bundle = (name, more) => ({
  name,
  mode: "production",
  context: root,
  stats: "errors-warnings",
  performance: false,
  resolve: {
    // lit-html's "node" build is its browser build, less the need for a document when imported.
    conditionNames: ["node", "import", "default"],
    alias: {
      "tromino-worker-source": join(root, "build/worker.txt"),
      "tromino-sandbox-source": join(root, "build/sandbox.txt"),
    },
  },
  module: {
    rules: [
      { test: /\.css$/, type: "asset/source", loader: "./scripts/webpack/css-loader.js" },
      { test: /\.(txt|py)$/, type: "asset/source" },
    ],
  },
  optimization: {
    ...(name !== "page" && { moduleIds: /** @type {const} */ ("natural") }),
    splitChunks: {
      cacheGroups: { tools: { test: /[\\/]tools(\.js$|[\\/])/, name: "tools", enforce: true } },
    },
    minimizer: [
      (compiler) => {
        // ASCII, so that the Chinese text survives on a host page in any encoding, such as GBK.
        const terserOptions = {
          ecma: /** @type {const} */ (2020),
          // Nothing in the element reads a property only for the effect, or calls `new` on a plain function.
          compress: { passes: 3, ...(name === "element" && { pure_getters: true, unsafe_arrows: true }) },
          format: { ascii_only: true, comments: false },
        };
        new Minimizer({ test: /\.(m?js|txt)$/, extractComments: false, terserOptions }).apply(compiler);
      },
    ],
  },
  ...more,
  plugins: [licences, ...(more.plugins ?? [])],
});

export default [
  bundle("element", { entry: "./www/script.js", output: { filename: "tromino.js" } }),
  bundle("module", {
    entry: "./www/module.js",
    output: { filename: "tromino.mjs", module: true, library: { type: "module" } },
  }),
  bundle("worker", {
    entry: "./www/page/worker/main.js",
    output: { path: join(root, "build"), filename: "worker.txt" },
  }),
  bundle("sandbox", {
    entry: "./www/page/code/sandbox/main.js",
    output: { path: join(root, "build"), filename: "sandbox.txt" },
  }),
  bundle("page", {
    entry: "./www/page/main.js",
    dependencies: ["element", "worker", "sandbox"],
    // Later parts are plain scripts, which a page opened from disk may load. Each name changes with its content.
    output: { filename: "page.js", chunkFilename: "parts/[name].[contenthash:8].js", publicPath: "" },
    plugins: [pages],
    // No live-reload client: what is served, and downloaded from it, is exactly what is built.
    devServer: {
      host: "localhost",
      client: false,
      hot: false,
      liveReload: false,
      static: { directory: join(root, "dist/runtimes"), publicPath: "/runtimes", watch: false },
      devMiddleware: { writeToDisk: true },
    },
  }),
];
