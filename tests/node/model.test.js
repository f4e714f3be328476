import assert from "node:assert/strict";
import { test } from "node:test";
import { whyNoEngine } from "../../www/engine.js";
import { Player } from "../../www/model/player.js";
import { anyText, oneOf, optionalDefect, resolve, whole } from "../../www/model/rules.js";
import { attributesOf, RULES } from "../../www/model/settings.js";
import { cameraOf, steer } from "../../www/model/steering.js";

assert.equal(whyNoEngine(), undefined);

function assertHas(values, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, values[name]])), expected);
}

function playerWith(patch, lens) {
  const player = new Player(lens);
  player.set(patch);
  return player;
}

const TABLE = {
  side: () => whole(1, 2000, 8),
  colour: () => oneOf(["red", "blue"]),
  note: () => anyText,
  ...optionalDefect(({ side }) => ({ rows: side, cols: side })),
};

test("every table reads values as people type them", () => {
  for (const side of ["1024", " 1,024 ", "１０２４", "+1024.0", 1024, 1024n]) {
    const { values, refusals } = resolve(TABLE, undefined, [{ side, colour: " BLUE", note: "aB" }]);
    assert.deepEqual(values, { side: 1024, colour: "blue", note: "aB", row: undefined, col: undefined });
    assert.deepEqual(refusals, []);
  }
});

test("a bad value is refused by name and leaves the last good one; null restores the default", () => {
  const before = resolve(TABLE, undefined, [{ side: 5, colour: "blue" }]).values;
  for (const side of ["2001", "0", "2.5", "", "1e3", "x"]) {
    const { values, refusals } = resolve(TABLE, before, [{ side, colour: null }]);
    assertHas(values, { side: 5, colour: "red" });
    assert.deepEqual(refusals, [{ name: "side", value: side, allowed: { whole: [1, 2000], words: [] } }]);
  }
});

test("half of a defect is refused", () => {
  const { values, refusals } = resolve(TABLE, undefined, [{ row: "3", col: undefined }]);
  assertHas(values, { row: 3, col: 1 });
  assert.deepEqual(
    refusals.map(({ name }) => name),
    ["col"],
  );
});

test("settings come back whole from their attributes", () => {
  const patch = {
    k: 30,
    row: 2 ** 30,
    step: 2n ** 60n,
    panels: "",
    camera: "0.5,2,16",
    loop: "",
    speed: 2.5,
  };
  const { values, refusals } = resolve(RULES, undefined, [patch]);
  assert.deepEqual(refusals, []);
  assert.deepEqual(resolve(RULES, undefined, [attributesOf(values)]).values, values);
});

test("requests are readable at once, and judged and announced together", () => {
  const player = new Player();
  const news = [];
  player.listen((told) => news.push(told));
  player.request({ row: 100 });
  player.request({ k: 7 });
  assertHas(player.settings, { k: 7, row: 100 });
  assert.deepEqual(news, []);
  player.commit();
  assert.deepEqual(news, [{ changed: true, refusals: [] }]);
});

test("a defect brought in by a smaller board goes back on a larger one, unless it was moved", () => {
  const player = playerWith({ k: 4, row: 7, col: 12 });
  player.set({ k: 3 });
  assertHas(player.settings, { row: 7, col: 8 });
  player.set({ k: 4 });
  assertHas(player.settings, { row: 7, col: 12 });
  for (const patch of [{ k: 3 }, { row: 1 }, { k: 4 }]) player.set(patch);
  assertHas(player.settings, { row: 1, col: 8 });
});

test("refused text stays in its box, until playback needs the step's", () => {
  const player = playerWith({ k: 2, step: 5 });
  player.edit("step", "999", true);
  assert.deepEqual([player.draft.text, player.refusals.length, player.settings.step], ["999", 1, 5n]);
  player.play();
  assert.deepEqual([player.draft, player.refusals], [undefined, []]);
});

test("playback pays for events by the clock, and stops at `to`", () => {
  const player = playerWith({ k: 3, from: 10, to: 30, speed: 10 });
  player.play();
  for (const now of [0, 400, 1000]) player.tick(now);
  assert.deepEqual([player.settings.step, player.playing], [20n, true]);
  player.tick(9000);
  assert.deepEqual([player.settings.step, player.playing], [30n, false]);
});

test("a lens shares the board and the camera, and leaves the other settings as they were chosen", () => {
  let looking = false;
  const player = playerWith({ k: 3, step: 40, labels: "order" }, () =>
    looking ? { patch: { step: 3 } } : undefined,
  );
  looking = true;
  player.refresh();
  player.set({ row: 8, step: 7 });
  steer(player, "+");
  assertHas(player.settings, { k: 3, row: 8, step: 3n, labels: "none" });
  looking = false;
  player.refresh();
  assertHas(player.settings, { k: 3, row: 8, step: 40n, labels: "order" });
  assert.equal(cameraOf(player.settings).span, 4);
});
