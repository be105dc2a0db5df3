// The legend, the summary and the colours of a page say the same thing.

import assert from "node:assert/strict";

import { LAPTOP, MOAT, check, hue, knight, open, save } from "./browser.mjs";

/** @typedef {Awaited<ReturnType<typeof open>>} Opened */

/** The hue of each cell of the whole board, from a corner that no mark covers. @type {(opened: Opened, columns: number, rows: number) => Promise<string[]>} */
async function grounds({ page, locate }, columns, rows) {
  const [first, last] = [await locate("0,0"), await locate(`${columns - 1},${rows - 1}`)];
  const cells = Array.from({ length: columns * rows }, (_, i) => [first.x + (i % columns) * first.side, Math.min(first.y, last.y) + Math.floor(i / columns) * first.side]);
  // A line may cross a corner, so each cell has the hue that most of its corners have.
  const corners = cells.flatMap(([x, y]) => [[-1, -1], [1, -1], [-1, 1], [1, 1]].map(([dx, dy]) => [x + 0.39 * dx * first.side, y + 0.39 * dy * first.side]));
  const colours = await page.evaluate((points) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const bytes = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    return points.map(([x, y]) => [0, 1, 2].map((part) => bytes[4 * (Math.floor(y) * canvas.width + Math.floor(x)) + part]));
  }, corners);
  return cells.map((_, i) => {
    const hues = colours.slice(4 * i, 4 * i + 4).map(hue);
    const count = (/** @type {string} */ wanted) => hues.filter((each) => each === wanted).length;
    return hues.reduce((best, each) => (count(each) > count(best) ? each : best));
  });
}

const SMALL = "1,1 10,6 --board 12x8 --block 5,0,5,1,5,2,5,3,5,4,5,5,5,6,6,0,6,1,6,2,6,3,6,4,6,5,6,6";

check("in every frame, the count is that of the cells in colour, and the legend names those colours", async () => {
  for (const algorithm of ["bfs", "bidirectional", "astar", "auto", "iddfs"]) {
    const opened = await open(`path ${SMALL} --algorithm ${algorithm}`, LAPTOP);
    const last = Number(await opened.page.getAttribute("#slider", "max"));
    for (const frame of new Set([0, 1, 2, last >> 1, last - 1, last])) {
      await opened.page.locator("#slider").fill(String(frame));
      const [hues, legend] = [await grounds(opened, 12, 8), (await opened.legend()).join("|")];
      const count = Number(/(\d+) cells? expanded/.exec(await opened.text("#status"))?.[1]);
      assert.equal(hues.filter((each) => each !== "white" && each !== "dark").length, count, `${algorithm} ${frame}`);
      const entries = { blue: "from the start", orange: "from the goal", green: "being expanded", grey: "earlier stage", white: "not expanded" };
      for (const [colour, entry] of Object.entries(entries)) assert.equal(legend.includes(entry), hues.includes(colour), `${algorithm} ${frame} ${entry}`);
      assert.equal(legend.includes("path"), frame === last);
    }
  }
});

check("a scale runs from the least number of its colour to the largest", async () => {
  const bidirectional = await open(`path ${SMALL} --algorithm bidirectional`, LAPTOP);
  const iddfs = await open(`path ${SMALL} --algorithm iddfs`, LAPTOP);
  for (const opened of [bidirectional, iddfs]) {
    const [hues, numbers, { x, y, side }] = [await grounds(opened, 12, 8), await opened.written(), await opened.locate("0,7")];
    for (const [colour, origin] of [["blue", "start"], ["orange", "goal"]]) {
      const own = numbers.filter((each) => hues[12 * Math.round((each.y - y) / side) + Math.round((each.x - x) / side)] === colour).map((each) => Number(each.text));
      const entry = (await opened.legend()).find((each) => each.includes(`from the ${origin}`));
      assert.equal(entry?.split(" moves")[0], own.length > 0 ? `${Math.min(...own)} to ${Math.max(...own)}` : undefined);
    }
  }
  assert.deepEqual(await (await open("field a1 --board 2x2")).legend(), ["start", "0 moves from the start", "not reached"]);
  assert.deepEqual(await (await open("path a1 a1")).legend(), ["start", "goal", "not expanded"]);
});

check("a number is said not to be the fewest exactly where it is not", async () => {
  // Among these walls the default search ends with a band, which cuts off some ways.
  /** @type {(x: number, y: number) => string} */
  const cellAt = (x, y) => ((7 * x * x + 13 * y * y + 10 * x * y) % 100 < 45 && 2 < x && x < 197 ? "#" : ".");
  save("band.map", Array.from({ length: 40 }, (_, y) => Array.from({ length: 200 }, (__, x) => cellAt(x, y)).join("")).join("\n"));
  const { page, spot, locate, legend } = await open("path 0,20 199,20 --map band.map", LAPTOP);
  const [start, goal] = ["0,20", "199,20"].map((end) => JSON.parse(knight(`field ${end} --map band.map --format json`).stdout).distances.flat());
  const [[left, top], { side }] = [await spot("0,0"), await locate("0,0")];
  const readouts = await page.evaluate((points) => points.map(([clientX, clientY]) => {
    document.querySelector("canvas")?.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
    return document.querySelector("#cell")?.textContent ?? "";
  }), Array.from({ length: 1140 }, (_, i) => [left + ((7 * i) % 200) * side, top + Math.floor((7 * i) / 200) * side]));
  for (const readout of readouts) {
    const [, x, y, moves, origin] = /^(\d+),(\d+): reached in (\d+) moves? from the (\w+)/.exec(readout) ?? [];
    const fewest = (origin === "goal" ? goal : start)[200 * Number(y) + Number(x)];
    assert.equal(readout.includes("fewest"), Number(moves) > fewest, readout);
  }
  assert.ok(readouts.some((readout) => readout.includes("fewest")));
  assert.match((await legend()).join(), /not always the fewest/);

  const stuck = await open("path a1 h8 --block b3,c2");
  await stuck.press("ArrowLeft");
  assert.equal(await stuck.text("#cell"), "a1: reached in 0 moves from the start");
  assert.doesNotMatch(await (await open(`path 2,17 24,10 ${MOAT}`)).text("#legend"), /fewest/);
});

check("tiny cells are in the legend only while some are partly reached, and a field counts its gaps", async () => {
  const { press, text } = await open("field 0,0 --board 600x600 --piece camel");
  assert.match(await text("#status"), /180000 of 360000 cells have no way\.$/);
  assert.deepEqual((await text("#legend")).match(/tiny cells|not reached/g), ["tiny cells"]);
  await press("+", "+");
  assert.deepEqual((await text("#legend")).match(/tiny cells|not reached/g), ["not reached"]);
  assert.doesNotMatch(await (await open("field 0,0 --board 600x600")).text("main"), /tiny cells|no way|not reached/);
});

check("a field counts a wall at its start, a path expands its tiny cells, and the hint names 0 and a click", async () => {
  const field = await open("field a1 --block a1");
  assert.match(await field.text("#status"), /^64 cells reached, counting the wall at the start\./);
  const path = await open("path 0,0 900,700 --board 1000x1000 --algorithm bfs");
  assert.deepEqual((await path.legend()).filter((entry) => entry.startsWith("tiny")), ["tiny cells, partly expanded"]);
  for (const { text } of [field, path, await open("table")]) assert.match(await text("#hint"), /Click.* to keep it.*0 fits the board/s);
});
