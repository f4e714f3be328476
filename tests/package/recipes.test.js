// The manual's recipes for site generators, built by the real ones and served under a base path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { findProgram } from "../../scripts/setup.js";
import { assertPainted, until } from "../browser/board.js";
import { dist, serve, session, settle } from "../browser/harness.js";
import { examples } from "../browser/manual.js";

const { visit } = await session(after);
const script = readFileSync(join(dist, "tromino.js"));
const [post] = examples("Markdown");

function project(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "tromino-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return { folder, run: (program, ...args) => execFileSync(program, args, { cwd: folder, stdio: "pipe" }) };
}

async function read(t, folder, path) {
  const site = await serve(folder);
  t.after(site.close);
  const page = await visit(t, site.base + path, { colorScheme: "light" });
  await page.locator("canvas").waitFor();
  await settle(page);
  await assertPainted(page);
  await page.locator("tromino-cue").first().hover();
  await until(page, (element) => element.highlight === "depth(0)");
  assert.equal(await page.getByRole("alert").count(), 0);
  return page;
}

test("Hugo", async (t) => {
  const [config, shortcode, call] = examples("Hugo");
  const { folder, run } = project(t, {
    "hugo.toml": `baseURL = "https://example.org/site/"\n${config}`,
    "static/tromino.js": script,
    "layouts/shortcodes/tromino.html": shortcode,
    "layouts/_default/single.html": "<!doctype html>{{ .Content }}",
    "content/posts/tiling.md": `---\ntitle: Tiling\n---\n${call}\n${post}`,
  });
  run(findProgram("hugo"));
  await read(t, join(folder, "public"), "posts/tiling/index.html");
});

test("VitePress, whose dark switch the board follows", async (t) => {
  const [config] = examples("VitePress");
  const { folder, run } = project(t, {
    "package.json": '{ "type": "module" }',
    ".vitepress/config.js": config.replace("/blog/", "/site/"),
    "public/tromino.js": script,
    "posts/tiling.md": `# Tiling\n\n${post}`,
  });
  run("npm", "install", "--no-audit", "--ignore-scripts", "vitepress@1.6.4");
  run(process.execPath, "node_modules/vitepress/bin/vitepress.js", "build");
  const page = await read(t, join(folder, ".vitepress/dist"), "posts/tiling.html");
  await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
  await page.getByRole("switch").first().click();
  await page.locator("[part=frame][data-theme=dark]").waitFor();
});
