// Any board can be read: the marks on it, its texts, and the table's page.

import assert from "node:assert/strict";

import { LAPTOP, PHONE, check, contrast, hue, knight, open, save } from "./browser.mjs";

check("a table shows every distance and a shortest path, by mouse, finger and keyboard", async () => {
  const board = "--board 5x4 --piece horse --block c2";
  const { page, text, spot, press } = await open(`table ${board}`);
  const table = JSON.parse(knight(`table ${board}`).stdout).distances;
  /** @type {(cell: number) => string} */
  const name = (cell) => `${"abcde"[cell % 5]}${Math.floor(cell / 5) + 1}`;
  /** @type {(from: number, to: number) => Promise<void>} */
  async function shows(from, to) {
    const moves = table[from][to];
    assert.match(await text("#status"), new RegExp(`^From ${name(from)} to ${name(to)}: ${moves === null ? "no way" : `${moves} move`}`));
    assert.match(await text("#cell"), new RegExp(`^${name(to)}: ${moves ?? (name(to) === "c2" ? "wall" : "not reached")}\\b`));
    const paths = knight(`path ${name(from)} ${name(to)} ${board} --all`).stdout.split("\n");
    assert.ok(paths.slice(0, moves === null ? 1 : -1).includes(await text("#squares")));
  }
  for (const from of [13, 0]) {
    await page.mouse.dblclick(...(await spot(name(from))));
    for (let to = 0; to < 20; to++) {
      await page.mouse.move(...(await spot(name(to))));
      await shows(from, to);
    }
  }
  for (const cell of [6, 6, 19]) await page.touchscreen.tap(...(await spot(name(cell))));
  await shows(6, 19);
  await press("ArrowLeft", "Enter", "Enter", "ArrowDown", "ArrowDown");
  await shows(18, 8);
});

check("a table keeps a chosen path while the pointer moves away", async () => {
  const { page, text, spot } = await open("table");
  await page.mouse.click(...(await spot("b3")));
  await page.mouse.move(...(await spot("c2")));
  assert.deepEqual([await text("#squares"), await text("#cell")], ["a1 b3", "c2: 1 move from the start"]);
  await page.locator("button:text('Fit')").press("Escape");
  assert.equal(await text("#squares"), "a1 c2");
});

check("a table says how to choose a start, and choosing the present one changes nothing", async () => {
  const { page, text, spot, press } = await open("table");
  assert.match(await text("#status"), /^From a1\. .*twice to start there/);
  for (const choose of [() => press("Enter"), async () => page.mouse.click(...(await spot("a1")))]) {
    await choose();
    for (const cell of ["b3", "c2"]) {
      await page.mouse.move(...(await spot(cell)));
      assert.equal(await text("#squares"), `a1 ${cell}`);
    }
  }
});

check("on a phone a table's buttons stay put, and its path stays in view when the phone turns", async () => {
  const { page, text, spot, settle, shows } = await open("table --board 32x32 --piece 0,1 --block 2,2");
  const buttons = () => page.locator("#view button").evaluateAll((all) => all.map((each) => [each.getBoundingClientRect().top, each.getBoundingClientRect().height]));
  await page.touchscreen.tap(...(await spot("9,11")));
  await page.evaluate(() => scrollTo(0, 1e4));
  const [before, path] = [await buttons(), await text("#squares")];
  assert.equal(path.split(" ").length, 21);
  await page.mouse.click(...(await spot("2,2")));
  assert.deepEqual([await text("#squares"), await buttons()], ["", before]);
  assert.ok(before.every(([, height]) => height >= 44));

  await page.evaluate(() => scrollTo(0, 0));
  await page.touchscreen.tap(...(await spot("9,11")));
  await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
  await settle();
  assert.deepEqual([await text("#squares"), await shows("0,0"), await shows("9,11")], [path, true, true]);
});

check("a table opens with readable numbers", async () => {
  for (const [board, viewport] of /** @type {const} */ ([["200x5", LAPTOP], ["200x5", PHONE], ["32x32", PHONE]])) {
    const { written, locate } = await open(`table --board ${board}`, viewport);
    const [numbers, { x, y }] = [await written(), await locate("2,1")];
    assert.ok(numbers.length >= 50 && numbers.every((number) => number.size >= 12));
    assert.equal(numbers.find((number) => Math.hypot(number.x - x, number.y - y) < 1)?.text, "1");
  }
});

check("files and ranks, or coordinates, stand along the edges", async () => {
  save("edges.map", "...\n...\n");
  for (const [args, columns, rows] of [["a1", "abcdefgh", "87654321"], ["1,1 --board 3x2 --origin 1", "123", "21"], ["0,0 --map edges.map", "012", "01"]]) {
    const { written } = await open(`field ${args}`);
    assert.equal((await written("x")).sort((a, b) => a.x - b.x).map((name) => name.text).join(""), columns);
    assert.equal((await written("y")).sort((a, b) => a.y - b.y).map((name) => name.text).join(""), rows);
  }
});

check("cells smaller than a pixel lose neither a thin wall nor the reached cells", async () => {
  save("thin.map", `${".".repeat(501)}#${".".repeat(498)}\n`.repeat(1000));
  const { locate, pixels } = await open("field 0,0 --piece camel --map thin.map");
  const { x, y } = await locate("501,500");
  const row = await pixels(x - 10, y, 20);
  assert.ok(row.every((colour) => hue(colour) === "blue"));
  assert.ok(row.some((colour) => contrast(colour, row[0]) > 1.5));
});

check("tiny cells that are partly reached differ from those that all are", async () => {
  const colours = [];
  for (const piece of ["camel", "knight"]) {
    const { locate, pixels } = await open(`field 0,0 --board 600x600 --piece ${piece}`);
    const { x, y } = await locate("590,590");
    colours.push((await pixels(x, y))[0]);
  }
  assert.ok(contrast(colours[0], colours[1]) > 1.5);
});

check("a path marks its landings, and its ends differ", async () => {
  for (const side of [7, 28]) {
    const { locate, pixels, text, ground } = await open(`path 0,0 6,3 --board ${side}x${side} --block 0,0 --block 0,5`);
    /** @type {(cell: string, right: number, down: number) => Promise<string>} */
    const hueBeside = async (cell, right, down) => locate(cell).then(async ({ x, y }) => hue((await pixels(x + right, y + down))[0]));
    const [start, goal, landing] = [await locate("0,0"), await locate("6,3"), await locate("2,1")];
    /** @type {(at: { x: number, y: number }, wanted: string) => Promise<number>} */
    const count = async ({ x, y }, wanted) => (await pixels(x - start.side / 2, y - start.side / 2, start.side, start.side)).filter((colour) => hue(colour) === wanted).length;
    assert.ok((await count(landing, "red")) > (await count({ x: (landing.x + start.x) / 2, y: (landing.y + start.y) / 2 }, "red")));
    assert.ok(Math.min(await count(start, "purple"), await count(goal, "purple")) > 2 * (await count(landing, "purple")));
    assert.match(await text("#legend"), /^startgoalpath/);
    if (side > 7) continue;
    // The start's ring is round, and the goal's diamond has a tip beyond its cell.
    assert.deepEqual([await hueBeside("0,0", 0, -0.61 * start.side), await hueBeside("6,3", 0, -0.61 * start.side)], ["white", "purple"]);
    assert.deepEqual([await hueBeside("0,0", -0.25 * start.side, 0), hue(await ground("0,5"))], ["dark", "dark"], "a start on a wall");
  }
});

check("a list of squares that is too long says so", async () => {
  const { text } = await open("path 0,0 999,0 --board 1000x1 --piece king");
  assert.match(await text("#squares"), /^Its 1000 squares are too many to list/);
});

check("the cursor stands out on every colour, and the lightest shades differ", async () => {
  const { page, spot, locate, pixels, ground } = await open("path a1 h8 --block d8 --algorithm bidirectional", LAPTOP);
  await page.locator("#slider").fill("4");
  const grounds = new Map();
  for (const cell of [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank))) grounds.set(String(await ground(cell)), cell);
  assert.deepEqual(new Set([...grounds.keys()].map((colour) => hue(colour.split(",").map(Number)))), new Set(["blue", "orange", "green", "white", "dark"]));
  for (const [colour, cell] of grounds) {
    await page.mouse.move(...(await spot(cell)));
    const { x, y, side } = await locate(cell);
    const edge = await pixels(x - side / 2, y + 0.4 * side, 3);
    assert.ok(edge.some((pixel) => contrast(pixel, colour.split(",").map(Number)) >= 3), cell);
  }

  const field = await open("field a1", LAPTOP);
  const shades = [[255, 255, 255], await field.ground("a1"), await field.ground("b3"), await field.ground("c1")];
  assert.ok(shades.slice(1).every((shade, i) => contrast(shade, shades[i]) >= 1.15));
});

check("the readout, the board and its buttons fit the window", async () => {
  const name = "long".repeat(60);
  save(name, `${".".repeat(40)}\n`.repeat(40));
  for (const viewport of [PHONE, LAPTOP, { width: 640, height: 360 }]) {
    const { page, press } = await open("path 3,20 36,17 --algorithm bidirectional --map", viewport, name);
    await press("ArrowRight");
    assert.ok(await page.locator("#choices").evaluate((it) => it.textContent?.includes("bidirectional") && it.scrollHeight <= it.clientHeight));
    for (const part of ["#choices", "#status", "#cell", "canvas", "#slider", "#view"]) {
      const box = (await page.locator(part).boundingBox()) ?? assert.fail(part);
      assert.ok(box.y >= 0 && box.height > 10 && box.y + box.height <= viewport.height, part);
    }
  }
});

check("Alt+Left is left to the browser, and on return the slider and the board agree", async () => {
  const { page, press, text } = await open("tour a1");
  await page.evaluate(() => addEventListener("keydown", (event) => (document.title = `prevented: ${event.defaultPrevented}`)));
  await press("Alt+ArrowLeft");
  assert.deepEqual([await page.title(), await text("#cell")], ["prevented: false", ""]);
  await page.locator("#slider").fill("5");
  await page.goto("about:blank");
  await page.goBack();
  assert.match(await text("#status"), new RegExp(`^Move ${await page.inputValue("#slider")} of 63`));
});

check("a map's name stays text", async () => {
  const name = `<img src=x onerror=alert(1)>"&amp;<!--<script>.map`;
  save(name, "....#\n.....\n.....\n");
  const { text } = await open("field 0,0 --map", PHONE, name);
  assert.equal(await text("h1"), `Moves from 0,0 on ${name}`);
});
