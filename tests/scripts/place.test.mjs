// Nothing but the user's own wish changes what is in view, what is chosen, or where the buttons are.

import assert from "node:assert/strict";

import { LAPTOP, MOAT, PHONE, check, hue, isNear, open } from "./browser.mjs";

/** @typedef {Awaited<ReturnType<typeof open>>} Opened */

const SIDEWAYS = { width: PHONE.height, height: PHONE.width };

/** @type {(opened: Opened, from: number[], by: number[]) => Promise<void>} */
async function drag({ page }, [x, y], [dx, dy]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
}

/** @type {(opened: Opened) => Promise<boolean>} */
async function followsThePiece({ page, text, shows }) {
  const seen = [];
  for (const frame of [30, 100, 900, 3000]) {
    await page.locator("#slider").fill(String(frame));
    seen.push(await shows((await text("#status")).split(": ")[1]));
  }
  return seen.every(Boolean);
}

check("only a pan that has moved the view stops it from following a tour's piece", async () => {
  const opened = await open("tour --board 60x60");
  const { press, touch, spot } = opened;
  const [x, y] = await spot("30,30");

  await drag(opened, [x, y], [60, 40]);
  await press("Shift+ArrowLeft", "+", "+", "+");
  assert.ok(await followsThePiece(opened), "a board that cannot move");

  await touch("touchStart", { 0: [x - 30, y], 1: [x + 30, y] });
  await touch("touchMove", { 0: [x - 40, y], 1: [x + 40, y] });
  await touch("touchEnd", { 0: [x - 40, y] });
  await touch("touchMove", { 1: [x + 70, y] });
  await touch("touchEnd", []);
  assert.ok(await followsThePiece(opened), "a pinch whose fingers lift one after the other");

  await press("0", "+", "+", "+");
  await opened.page.locator("#slider").fill("1800");
  await drag(opened, [x, y], [60, 40]);
  await drag(opened, [x, y], [-60, -40]);
  assert.ok(!(await followsThePiece(opened)), "a pan");
  await press("-", "-", "-", "+", "+", "+");
  assert.ok(await followsThePiece(opened), "out to the whole board, and in again");

  await drag(opened, [x, y], [60, 40]);
  await touch("touchStart", { 0: [x - 100, y], 1: [x + 100, y] });
  await touch("touchMove", { 0: [x - 100, y], 1: [x - 90, y] });
  await touch("touchEnd", { 1: [x - 90, y] });
  await touch("touchStart", { 0: [x - 100, y], 2: [x - 70, y] });
  await touch("touchMove", { 0: [x - 100, y], 2: [x + 100, y] });
  await touch("touchEnd", []);
  assert.ok(await followsThePiece(opened), "the same by pinching, with one finger down throughout");
});

check("a chosen cell keeps its mark, and from off the board the key and the button zoom on it, or else on the start", async () => {
  const { page, spot, locate, pixels, text, press } = await open("field 5,25 --board 30x30", LAPTOP);
  /** @type {(cell: string) => Promise<boolean>} */
  async function isMarked(cell) {
    const { x, y, side } = await locate(cell);
    return (await pixels(x - side / 2 - 1, y, 3)).some((colour) => hue(colour) === "dark");
  }
  for (const anchor of ["5,25", "12,8"]) {
    const place = await spot(anchor);
    if (anchor === "12,8") await page.mouse.click(...place);
    for (const zoom of [() => press("+"), () => page.click("[aria-label='Zoom in']")]) {
      await page.mouse.move(...(await spot("27,20")));
      await page.hover("h1");
      await zoom();
      assert.ok(isNear(await spot(anchor), place), anchor);
      await press("0");
    }
  }
  await page.mouse.move(...(await spot("27,20")));
  assert.ok(await isMarked("12,8"));
  await page.hover("#play");
  assert.deepEqual([await isMarked("12,8"), await isMarked("27,20"), (await text("#cell")).split(":")[0]], [true, false, "12,8"]);
});

check("the + key zooms on the cell under the pointer, also after the wheel", async () => {
  for (const args of [`path 2,17 24,10 ${MOAT}`, `table ${MOAT}`]) {
    const { page, spot, text, shows, settle, press } = await open(args, { width: 1920, height: 800 });
    await page.mouse.click(...(await spot("3,15")));
    for (const turn of [0, -60]) {
      await page.mouse.move(...(await spot("33,8")));
      await page.mouse.wheel(0, turn).then(settle);
      const place = await spot("33,8");
      await page.keyboard.press("+");
      assert.ok(isNear(await spot("33,8"), place) && !(await shows("3,15")), `${args} ${turn}`);
      assert.match(await text("#cell"), /^33,8:/);
      await press("0");
    }
  }
});

check("beside the board, the panel names the chosen cell and the + key zooms on it", async () => {
  for (const args of ["field 5,25", "tour", "table"]) {
    const { page, spot, text, press } = await open(`${args} --board 30x30`, LAPTOP);
    await press("0");
    const [chosen, [x, y]] = [await spot("8,20"), await spot("29,3")];
    await page.mouse.click(...chosen);
    await page.mouse.move(x, y);
    await page.mouse.move(x + 120, y);
    await page.keyboard.press("+");
    assert.ok(isNear(await spot("8,20"), chosen), args);
    assert.match(await text("#cell"), /^8,20:/);
  }
});

check("the + key zooms on a tour's piece once that has led the view away from the pointer's cell", async () => {
  const { page, spot, text, shows, press } = await open("tour --board 100x100", LAPTOP);
  await page.locator("#slider").fill("0");
  await press("+", "+");
  await page.mouse.move(...(await spot("12,12")));
  for (let frame = 100; await shows("12,12"); frame += 100) await page.locator("#slider").fill(String(frame));
  const piece = (await text("#status")).split(": ")[1];
  await press("+");
  assert.ok(await shows(piece));
});

check("the board keeps its place, and no text covers another, whatever a tapped cell's reading says", async () => {
  for (const viewport of [{ width: 320, height: 568 }, { width: 568, height: 320 }]) {
    const { page, spot, box, text, settle } = await open(`path 2,17 24,10 ${MOAT}`, viewport);
    const [board, goal] = [await box(), await spot("24,10")];
    for (const _ of ["first", "second"]) {
      await page.touchscreen.tap(...goal).then(settle);
      assert.match(await text("#cell"), /^24,10:/);
      assert.deepEqual(await box(), board);
    }
    const [status, cell, footer] = await Promise.all(["#status", "#cell", "footer"].map(async (id) => (await page.locator(id).boundingBox()) ?? assert.fail(id)));
    assert.ok(status.y + status.height <= cell.y && cell.y + cell.height <= footer.y, JSON.stringify(viewport));
    assert.ok(cell.y + cell.height <= viewport.height, "the reading is in sight");

    await page.locator("#cell").evaluate((it) => it.append(" and more".repeat(40))).then(settle);
    assert.deepEqual(await box(), board, "a reading of any length");
  }
});

check("Back from the end of a long list shows the legend, and moves no button that is in view", async () => {
  const args = "path 0,0 399,0 --board 400x3 --algorithm bfs";
  const moat = `path 2,17 24,10 ${MOAT}`;
  for (const [command, viewport] of /** @type {const} */ ([[args, LAPTOP], [args, SIDEWAYS], [args, PHONE], [moat, { width: 568, height: 320 }]])) {
    const { page, spot, text, settle } = await open(command, viewport);
    // This reading fills the panel of the smallest phone.
    if (command === moat) await page.touchscreen.tap(...(await spot("24,10")));
    await page.locator("#back").focus();
    await page.locator("#squares").evaluate((it) => it.scrollIntoView(false));
    /** Whether the legend's first entry is what shows in its place. */
    const showsLegend = () =>
      page.locator("#legend li").first().evaluate((it) => {
        const { x, y, height } = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + 2, y + height / 2));
      });
    await page.keyboard.press("Enter").then(settle);
    assert.deepEqual([await text("#squares"), await showsLegend()], ["", true], JSON.stringify(viewport));
  }
  const { page } = await open(args);
  await page.locator("#back").evaluate((it) => it.scrollIntoView());
  const before = await page.locator("#back").boundingBox();
  await page.click("#back");
  assert.deepEqual(await page.locator("#back").boundingBox(), before);
});

check("a swipe across a board whose rows are all in view is no pan", async () => {
  const { page, press, spot, touch, text, shows } = await open("tour --board 300x3");
  await page.locator("#slider").fill("400");
  await press("+", "+", "+", "+", "+");
  const piece = async () => (await text("#status")).split(": ")[1];
  const [x, y] = await spot(await piece());
  await touch("touchStart", [[x, y]]);
  for (const [dx, dy] of [[4, 7], [9, 15], [12, 30], [14, 60], [15, 150]]) await touch("touchMove", [[x + dx, y + dy]]);
  await touch("touchEnd", []);
  await press("Shift+ArrowUp");
  assert.ok(isNear(await spot(await piece()), [x + 15, y]));
  for (const frame of [10, 250, 600]) {
    await page.locator("#slider").fill(String(frame));
    assert.ok(await shows(await piece()), String(frame));
  }
});

check("a tour follows its piece again once a turn of the phone has shown the whole board", async () => {
  const opened = await open("tour --board 300x12", { width: 360, height: 900 });
  const { page, press, settle } = opened;
  await press("+");
  await page.locator("#slider").fill("1800");
  await press("Shift+ArrowRight", "Shift+ArrowLeft");
  for (const viewport of [{ width: 1100, height: 360 }, { width: 360, height: 900 }]) await page.setViewportSize(viewport).then(settle);
  await press("+", "+", "+");
  assert.ok(await followsThePiece(opened));
});

check("the size that the page chose for a turn is not taken for the user's own", async () => {
  const upright = { width: 390, height: 720 };
  for (const cell of ["9,14", "12,13", "2,15"]) {
    const opened = await open("table --board 32x32", upright);
    const { page, spot, locate, written, settle } = opened;
    await page.touchscreen.tap(...(await spot(cell)));
    const { side } = await locate(cell);
    await page.setViewportSize({ width: upright.height, height: upright.width }).then(settle);
    const turned = (await locate(cell)).side;
    assert.ok(turned < side, "the turn has needed smaller cells");
    await drag(opened, await spot("5,5"), [-14, 0]);
    await opened.press("Shift+ArrowUp");
    await page.setViewportSize({ width: upright.height, height: upright.width - 1 }).then(settle);
    assert.ok(Math.abs((await locate(cell)).side - turned) < 1, "an address bar that slides makes no jump");
    await page.setViewportSize(upright).then(settle);
    assert.ok(Math.abs((await locate(cell)).side - side) < 0.01 && (await written()).length > 50, cell);
  }
});

check("a phone that is turned and turned back shows what it did", async () => {
  const { page, spot, written, settle } = await open("table --board 32x32");
  await page.touchscreen.tap(...(await spot("9,14")));
  await settle();
  const before = await written();
  for (const viewport of [SIDEWAYS, PHONE]) await page.setViewportSize(viewport).then(settle);
  assert.ok(before.length > 50);
  assert.deepEqual(await written(), before);
});

check("the bars at the edges act as scroll bars", async () => {
  const opened = await open("field 100,100 --board 200x200", LAPTOP);
  const { page, press, pixels, box, locate, written } = opened;
  await press("+", "+", "+");
  const { x, y, width, height } = await box();
  /** The middle of each thumb. */
  async function thumbs() {
    const lines = [await pixels(0, 3, width, 1), await pixels(width - 5, 0, 1, height)];
    return lines.map((line) => line.map(hue)).map((hues) => (hues.indexOf("dark") + hues.lastIndexOf("dark")) / 2);
  }
  const [[across, down], before] = [await thumbs(), await locate("100,100")];
  await drag(opened, [x + across, y + 3], [80, 0]);
  await drag(opened, [x + width - 5, y + down], [0, -50]);
  const after = await locate("100,100");
  assert.ok(isNear(await thumbs(), [across + 80, down - 50]) && after.x < before.x - 200 && after.y > before.y + 200);
  await page.mouse.move(x + across + 80, y + 3);
  await page.mouse.down();
  for (const to of [LAPTOP.width - 5, x + across]) await page.mouse.move(to, y + 3, { steps: 3 });
  await page.mouse.up();
  assert.ok(isNear(await thumbs(), [across, down - 50]), "a thumb stays with a pointer that has overshot");
  await page.mouse.click(x + width - 5, y + height - 30);
  assert.ok((await written("y")).some((name) => name.text === "0"), "a press on the track");
  assert.equal(await page.textContent("#cell"), "");
});

check("a finger near the edge drags the thumb where that is, and the board elsewhere", async () => {
  for (const [along, direction] of [[0.55, -1], [0.2, 1]]) {
    const { press, touch, box, locate } = await open("field 100,100 --board 200x200");
    await press("+", "+", "+");
    const [{ x, y, width }, before] = [await box(), await locate("100,100")];
    await touch("touchStart", [[x + along * width, y + 16]]);
    await touch("touchMove", [[x + along * width + 40, y + 16]]);
    await touch("touchEnd", []);
    assert.equal(Math.sign((await locate("100,100")).x - before.x), direction);
  }
});

check("a tap that slips a little still chooses its cell, and a drag does not", async () => {
  const { spot, text, touch } = await open("table");
  for (const [cell, slip, path] of /** @type {const} */ ([["b3", 7, "a1 b3"], ["c2", 14, "a1 c2"], ["b3", 30, "a1 c2"]])) {
    const [x, y] = await spot(cell);
    await touch("touchStart", [[x, y]]);
    await touch("touchMove", [[x + slip, y]]);
    await touch("touchEnd", []);
    assert.equal(await text("#squares"), path);
  }
});

check("all of the list can be reached, and the buttons keep still while the texts change", async () => {
  for (const viewport of [LAPTOP, PHONE, SIDEWAYS]) {
    const { page, spot } = await open(`path 2,17 24,10 ${MOAT}`, viewport);
    const places = new Set();
    for (const frame of [0, 5, Number(await page.getAttribute("#slider", "max"))]) {
      await page.locator("#slider").fill(String(frame));
      for (const cell of ["0,0", "3,15", "24,10"]) {
        await page.mouse.move(...(await spot(cell)));
        places.add(JSON.stringify(await page.locator("#tools").boundingBox()));
      }
    }
    assert.equal(places.size, 1, JSON.stringify(viewport));

    const list = (await open("tour --board 20x20", viewport)).page.locator("#squares");
    assert.ok(await list.evaluate((it) => it.scrollHeight <= it.clientHeight && it.clientHeight > 200));
    await list.evaluate((it) => it.scrollIntoView(false));
    assert.ok(await list.evaluate((it) => it.getBoundingClientRect().bottom <= innerHeight + 1));
  }
});

check("a notch of the wheel zooms as much in lines and in pages as in pixels", async () => {
  const { page, press, locate } = await open("field 0,0 --board 200x200", LAPTOP);
  const whole = await locate("0,0");
  for (const [deltaMode, deltaY] of [[0, -120], [1, -3], [2, -1]]) {
    await page.locator("canvas").evaluate((it, turn) => it.dispatchEvent(new WheelEvent("wheel", turn)), { deltaMode, deltaY });
    const factor = (await locate("0,0")).side / whole.side;
    assert.ok(factor > 1.4 && factor < 2.1, `mode ${deltaMode}: ${factor}`);
    await press("0");
  }
});

check("a screen reader is kept quiet during a replay, also where elements have no ariaLive", async () => {
  const { page } = await open("tour a1");
  await page.evaluate(() => Reflect.deleteProperty(Element.prototype, "ariaLive"));
  for (const live of ["off", "polite"]) {
    await page.click("#play");
    assert.deepEqual([await page.getAttribute("#status", "aria-live"), await page.getAttribute("#cell", "aria-live")], [live, live]);
  }
});
