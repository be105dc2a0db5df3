// The replay tells the truth about a search. The command's own answers are the reference.

import assert from "node:assert/strict";

import { LAPTOP, MOAT, check, hue, knight, open, save } from "./browser.mjs";

const WALLED = "3,20 36,17 --board 40x40 --block 34,16,34,18,35,15,35,19";

check("each algorithm replays its own search in the same colours, and ends with the command's path", async () => {
  const painted = [];
  for (const algorithm of ["bfs", "bidirectional", "astar", "auto"]) {
    const args = `path ${WALLED} --algorithm ${algorithm}`;
    const [{ page, text, hues, spot }, { stdout, stderr }] = [await open(args), knight(`${args} --trace`)];
    const [total, moves] = [/expanded: (\d+)/.exec(stderr)?.[1], stdout.split(" ").length - 1];
    // The stages of the default search may expand a cell again.
    const work = `(${total} cells expanded|\\d+ cells expanded, ${total} times in all)\\.`;
    assert.match(await text("#status"), new RegExp(`^A path of ${moves} moves. ${work}`));
    assert.equal(await text("#squares"), stdout.trim());
    assert.equal(await text("h1"), `From 3,20 to 36,17 on 40×40 (algorithm ${algorithm})`);
    painted.push(await hues());
    await page.mouse.move(...(await spot("36,17")));
    assert.equal(await text("#cell"), `36,17: reached in ${moves} moves from the start`);
    await page.click("#back");
    assert.match(await text("#status"), new RegExp(`^${work}`));

    await page.locator("#slider").press("Home");
    assert.deepEqual([await text("#squares"), parseInt(await text("#status"))], ["", 1]);
    for (const key of ["Shift+Tab", "Shift+Tab", "Enter", "Enter"]) await page.keyboard.press(key);
    assert.equal(await page.inputValue("#slider"), "2");
    assert.ok((await hues()).green > 0);
    await page.click("#play");
    await page.waitForFunction(() => Number(document.querySelector("input")?.value) > 3);
    await page.click("#play");
    assert.equal(await text("#play"), "Play");
  }
  const [bfs, bidirectional, astar] = painted;
  assert.ok(bfs.orange < 50 && bidirectional.orange > 5000 && astar.blue < bfs.blue / 2 && bfs.green === 0);
});

check("a reached cell gives its moves, and from which end", async () => {
  const { page, text, spot, ground } = await open(`path 2,17 24,10 ${MOAT} --algorithm bidirectional`, LAPTOP);
  for (const [cell, end, name, colour] of [["12,15", "2,17", "start", "blue"], ["26,12", "24,10", "goal", "orange"]]) {
    assert.equal(hue(await ground(cell)), colour);
    await page.mouse.move(...(await spot(cell)));
    assert.equal(await text("#cell"), `${cell}: reached in ${knight(`distance ${cell} ${end} ${MOAT}`).stdout.trim()} moves from the ${name}`);
  }
});

check("a field shows each distance", async () => {
  save("small.map", "....#\n.....\n.....\n");
  const { text, press } = await open("field 0,0 --map small.map");
  const row = knight("field 0,0 --format matrix --map small.map").stdout.split(/\s/);
  for (let x = 1; x < 5; x++) {
    await press("ArrowRight");
    assert.equal(await text("#cell"), `${x},0: ${x === 4 ? "wall" : `reached in ${row[x]} moves from the start`}`);
  }
});

check("a field states its result, and its legend gives the range of its colours", async () => {
  const args = `field 2,17 ${MOAT} --piece camel`;
  const [{ text }, moves] = [await open(args), (knight(`${args} --format matrix`).stdout.match(/(?<!-)\b\d+/g) ?? []).map(Number)];
  assert.ok((await text("#status")).startsWith(`${moves.length} cells reached. The greatest distance is ${Math.max(...moves)}. `));
  assert.match(await text("#legend"), new RegExp(`0 to ${Math.max(...moves)} moves from the start`));
});

check("a queued cell is not called unreached", async () => {
  const astar = await open(`path ${WALLED} --algorithm astar`, LAPTOP);
  await astar.page.locator("#slider").fill("0");
  await astar.page.mouse.move(...(await astar.spot("4,22")));
  assert.equal(await astar.text("#cell"), "4,22: not expanded");
  assert.doesNotMatch(await astar.text("#legend"), /not reached|fewest/);
});

check("a spent budget writes the replay so far, whose frames all move", async () => {
  const { page, status, text, hues } = await open(`path 2,17 24,10 ${MOAT} --algorithm iddfs --budget 200000`);
  assert.equal(status, 2);
  assert.match(await text("#status"), /^The search gave up.* expanded, 200000 times in all/);
  const pictures = new Set();
  for (let frame = 500; frame < 520; frame++) {
    await page.locator("#slider").fill(String(frame));
    pictures.add(await page.evaluate(() => document.querySelector("canvas")?.toDataURL()));
    assert.ok((await hues()).green > 0);
  }
  assert.equal(pictures.size, 20);
});

check("the default search names its stages, and greys what an earlier one expanded", async () => {
  const { page, text, hues } = await open(`path 2,17 24,10 ${MOAT}`);
  /** @type {Map<string | undefined, number>} */
  const greys = new Map();
  do {
    await page.locator("#step").dispatchEvent("click");
    const stage = /Stage: (.*)\./.exec(await text("#status"))?.[1];
    if (!greys.has(stage)) greys.set(stage, (await hues()).grey);
  } while (!(await text("#squares")));
  assert.deepEqual([...greys.keys()], ["a straight walk", "A*", "a bidirectional search everywhere"]);
  assert.ok([...greys.values()][2] > [...greys.values()][0] + 1000);
});

check("a page with no search says why, and shows the command's path", async () => {
  const reasons = { "a1 h8": "a formula", "a1 a1 --piece king": "the start is the goal", "a1 h8 --block h8": "is a wall", "a1 a2 --piece camel": "no walls" };
  for (const [args, reason] of Object.entries(reasons)) {
    const [{ page, text, status, press }, plain] = [await open(`path ${args}`), knight(`path ${args}`)];
    assert.match(await text("#status"), new RegExp(`No search ran: .*${reason}`));
    assert.deepEqual([await text("#squares"), status, await page.isVisible("#play")], [plain.stdout.trim(), plain.status, false]);
    await press("ArrowLeft");
    assert.equal(await text("#cell"), "a1: reached in 0 moves from the start");
  }
});

check("a tour replays move by move", async () => {
  const [{ page, text }, tour] = [await open("tour e4 --closed"), knight("tour e4 --closed").stdout.trim()];
  assert.deepEqual([await text("h1"), await text("#squares")], ["A closed tour from e4 on 8×8", tour]);
  await page.click("#back");
  assert.equal(await text("#status"), `Move 63 of 64: ${tour.split(" ")[63]}`);
});

check("a large tour shows its latest moves as a line, at the chosen speed", async () => {
  const { page, text, hues } = await open("tour --board 200x200");
  await page.locator("#slider").fill("20000");
  const { red, blue, green } = await hues();
  assert.ok(red > 200 && red < blue / 10 && green > 30);
  assert.match(await text("#legend"), /latest 400 moves/);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const speed of [4, 250]) {
    await page.selectOption("#speed", String(speed));
    await page.locator("#slider").fill("0");
    await page.locator("#play").dispatchEvent("click");
    await page.clock.fastForward(2100);
    assert.equal(Number(await page.inputValue("#slider")), Math.floor(2.1 * speed));
  }
});

check("step numbers never run together", async () => {
  const { press, written, locate } = await open("tour --board 30x30", LAPTOP);
  for (let zoom = 0; zoom < 3; zoom++, await press("+")) {
    const [numbers, { side }] = [await written(), await locate("0,0")];
    assert.ok(numbers.every((number) => number.width + 4 <= side && number.size >= 10) && (zoom === 0 || numbers.length > 0));
  }
});

check("the pages of a 512×512 map stay under 2 MB", async () => {
  const rows = Array.from({ length: 512 }, (_, y) => Array.from({ length: 512 }, (__, x) => (x % 64 > 61 && (y + 3 * x) % 400 > 30 ? "#" : ".")));
  save("large.map", rows.map((row) => row.join("")).join("\n"));
  for (const args of ["field 0,0", "path 0,0 505,505 --algorithm astar"]) {
    const { bytes, hues } = await open(`${args} --map large.map`);
    assert.ok(bytes < 2e6 && (await hues()).blue > 1000);
  }
});
