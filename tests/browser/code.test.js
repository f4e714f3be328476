import assert from "node:assert/strict";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { solutions } from "../../benches/slips/index.js";
import { dist, PHONE, session } from "./harness.js";

const { open, site, visit } = await session(after);
const solution = (name) => solutions().find((found) => found.name === name).source;

const editor = (page) => page.getByRole("textbox", { name: /Your program|你的程序/ });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor({ timeout: 120_000 });
const stack = (page) => page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
const shows = (page, text) => editor(page).filter({ hasText: text }).waitFor();

async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function run(page, text, verdict) {
  await write(page, text);
  await button(page, "Run").click();
  await says(page, verdict);
}

async function assertAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`),
    [],
  );
}

test("a Python program goes from a wrong answer to its mended line, and the runtime is fetched once", async (t) => {
  const page = await open(t, "#mode=code&code=python");
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".bin") && fetched.push(request.url()));
  const slip = "cover(top + s, left, col, row, s)";
  await write(page, solution("four_tests.py").replace("cover(top + s, left, row, col, s)", slip));
  assert.deepEqual(fetched, []);
  await button(page, "Run").click();
  await says(page, "Wrong answer on 2 3 1");
  await page.getByText("First wrong moment").waitFor();
  assert.equal(
    await stack(page)
      .nth(1)
      .innerText()
      .then((text) => text.replace(/\s+/g, " ")),
    "cover(top=0, left=0, row=2, col=0, size=4) line 22",
  );
  assert.match(await page.locator(".cm-line.line-caller").first().innerText(), /col, row/);
  assert.match(
    await page.getByText("It seems to read").innerText(),
    /k, then the row and the column, counting from 1/,
  );
  const failing = await page
    .getByRole("group", { name: "k = 2" })
    .locator(".wrong")
    .evaluateAll((all) => all.map(({ title }) => title));
  assert.ok(
    failing.length > 0 && failing.every((name) => /^2 [34] [12]: wrong$/.test(name)),
    String(failing),
  );
  await assertAccessible(page);

  await button(page, "Previous step").click();
  await button(page, "Go to the first wrong moment").click();
  await button(page, "1 2 2: right").click();
  await page.getByText("The program has ended.").waitFor();
  await page.keyboard.press("Home");
  await page.keyboard.press("n");
  await page.getByText(/Writes 1 on \(1,\s1\)/).waitFor();

  await button(page, "2 3 1: wrong").click();
  await stack(page).filter({ hasText: "line 22" }).click();
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText("cover(top + s, left, row, col, s)");
  await page.getByText("has changed since this run").waitFor();
  const count = fetched.length;
  await page.reload();
  await editor(page).press("ControlOrMeta+Enter");
  await says(page, /Right on all \d+ boards/);
  assert.ok(count > 0 && fetched.length === count);
});

test("a C++ program is told its compile error, its wrong line, and an array too small for the judge", async (t) => {
  const page = await open(t, "#mode=code&code=cpp&format=p1228");
  const list = solution("four_branches.cpp");
  await run(page, list.replace("int h = len / 2;", "int h = len / 2"), /Line 5: expected ';'/);
  await run(page, list.replace("b + h - 1, 2);", "b + h, 2);"), "Wrong answer on 1 1 2");
  await stack(page).first().filter({ hasText: "line 13" }).waitFor();
  const tests = await page
    .locator("[data-note]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.note));
  assert.deepEqual(tests, ["false", "false", "true"]);

  await run(page, list.replaceAll("%d %d %d\\n", "(%d, %d, %d)\\n"), "Wrong answer on 1 1 1");
  await page.getByText("all end up in place, but").waitFor();
  await page.getByText(/In the output: .*integers/).waitFor();
  await button(page, "See the checker’s report").click();
  await page.waitForFunction(() => document.querySelector("textarea")?.value === "(2, 2, 1)\n");
  await button(page, "Program").click();

  await page.getByLabel("Problem").selectOption("b2163");
  const small = solution("four_tests.cpp")
    .replaceAll("1025", "16")
    .replace("cover(0, 0, row, col, size);", "size = 1 << size; cover(0, 0, row - 1, col - 1, size);");
  await run(page, small, /Crash on 5 .*out of bounds for int\[16\]/s);
  assert.ok(!page.url().includes("cover"));
});

test("Stop ends a run at once, and the limits end those that would go on", async (t) => {
  const page = await open(t, "#mode=code&code=python&format=b2163");
  await run(page, "import itertools\nsum(itertools.count())", "Trying boards");
  await button(page, "Stop").click();
  await says(page, "Stopped");
  // This loop is inside one operation of the interpreter, which only the page can end.
  await button(page, "Run").click();
  await says(page, "Out of time on 1 1 1");
  await run(page, "x = 1\nx = bytearray(600 << 20)", /Line 2: It ran out of memory/);
});

test("a program reaches neither the network, the page nor its storage", async (t) => {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  }).on("upgrade", (request, socket) => heard.push(request.url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}`;
  const page = await open(t, "#mode=code&code=python&format=b2163");
  await page.evaluate((url) => fetch(url), `${address}/page`);

  // The program has all of the worker's JavaScript, and reports how each attempt ended once they all have.
  const attempts = `self.results ??= {}; for (const [name, attempt] of Object.entries({
    fetch: () => fetch("${address}/fetch", { mode: "no-cors" }),
    request: () => { const request = new XMLHttpRequest(); request.open("GET", "${address}/request", false); request.send(); },
    socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${address.replace("http", "ws")}/socket"), { onopen, onerror })),
    script: () => import("${address}/script"),
    site: () => fetch("${site.base}index.html", { mode: "no-cors" }),
    database: () => indexedDB.open("tromino-runtimes"),
    cache: () => caches.keys(),
    storage: () => localStorage.length,
    page: () => parent.document,
  })) results[name] ??= (Promise.resolve().then(attempt).then(() => "reached", () => "refused").then((end) => { results[name] = end; }), "waiting");
  origin + " " + Object.values(results).join(" ")`;
  await write(page, `from pyodide.code import run_js\nraise SystemExit(run_js('''${attempts}'''))`);
  const status = page.getByRole("status");
  do {
    await button(page, "Run").click();
    await says(page, "aborted");
  } while ((await status.innerText()).includes("waiting"));
  assert.match(await status.innerText(), /aborted: null( refused){9}$/);
  assert.deepEqual(heard, ["/page"]);
});

test("the text outlasts a reload, a closed tab, an example and a file", async (t) => {
  const page = await open(t, "#mode=code&code=python");
  await write(page, "mine = 1");
  await page.getByLabel("Examples").selectOption("columns");
  await shows(page, "def cover");
  await page.reload();
  await button(page, "Bring it back").click();
  await shows(page, "mine = 1");

  const gbk = Buffer.concat([Buffer.from("#include <iostream>\r\n// "), Buffer.from("c6e5c5cc", "hex")]);
  await page.locator("[type=file]").setInputFiles({ name: "A.CPP", mimeType: "text/plain", buffer: gbk });
  await shows(page, "// 棋盘");
  assert.equal(await page.getByLabel("Language", { exact: true }).inputValue(), "cpp");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.exe", mimeType: "text/plain", buffer: Buffer.from("MZ\0\0") });
  await page.getByRole("alert").filter({ hasText: "could not be read as text" }).waitFor();

  const other = await page.context().newPage();
  await page.close();
  await other.goto(`${site.base}index.html#mode=code`);
  await shows(other, "// 棋盘");
  await other.getByLabel("Language", { exact: true }).selectOption("python");
  await shows(other, "mine = 1");
});

test("a pasted program takes the starter's place, in its own language and with plain spaces", async (t) => {
  const page = await open(t, "#mode=code&code=cpp", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => navigator.clipboard.writeText("def main():\r\n\u00a0\u00a0input()"));
  await editor(page).press("ControlOrMeta+v");
  await page.waitForURL(/code=python/);
  assert.deepEqual(await page.locator(".cm-line").allTextContents(), ["def main():", "  input()"]);
});

test("a program that is pasted into the checker is carried over and run", async (t) => {
  const page = await open(t, "#mode=check&format=p1228");
  await page
    .locator("textarea")
    .fill(solution("four_branches.py").replace("print(mx, my, 1)", "print(mx, my, 2)"));
  await button(page, "Run this program here").click();
  await says(page, "Wrong answer on 1 1 1");
  await page.waitForURL(/mode=code&code=python&format=p1228/);
});

test("the starter fits the problem and the language, and a phone", async (t) => {
  const page = await open(t, "#mode=code&code=c&format=p1228", {
    locale: "zh-CN",
    colorScheme: "dark",
    ...PHONE,
  });
  await shows(page, "每块骨牌输出一行");
  await page.getByLabel("题目").selectOption("p1911");
  await shows(page, "逐行重新编号");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await assertAccessible(page);
});

test("without the runtimes, the page says so and offers the checker", async (t) => {
  const fromDisk = pathToFileURL(join(dist, "index.html"));
  for (const url of [fromDisk, `${site.base}offline.html`]) {
    const page = await visit(t, `${url}#mode=code`);
    await says(page, "can’t run programs");
    await button(page, "Check a pasted output").click();
    await page.waitForURL(/mode=check/);
  }
  const page = await open(t, "#mode=code&code=python");
  await page.route("**/runtimes/*.bin", (route) => route.abort());
  await button(page, "Run").click();
  await says(page, "download did not finish");
  await page.route("**/runtimes/**", (route) => route.fulfill({ status: 404 }));
  await button(page, "Run").click();
  await says(page, "can’t run programs");
});
