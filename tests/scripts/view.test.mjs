// A board that is larger than the window: zooming, panning, and the edges of the view.

import assert from "node:assert/strict";

import { LAPTOP, PHONE, check, hue, isNear, open } from "./browser.mjs";

check("buttons, keys, the wheel and fingers zoom and pan", async () => {
  const { page, press, locate, spot, written, text, settle, touch } = await open("field 100,100 --board 200x200");
  const [x, y] = await spot("100,100");
  /** Each finger goes from one offset to another. @type {(...fingers: number[][]) => Promise<void>} */
  async function swipe(...fingers) {
    const at = (/** @type {number} */ end) => fingers.map((finger) => [x + finger[end], y]);
    await touch("touchStart", at(0));
    await touch("touchMove", at(1));
    await touch("touchEnd", []);
  }
  async function drag() {
    await page.mouse.down();
    await page.mouse.move(x - 50, y, { steps: 3 });
    await page.mouse.up();
  }
  const ways = [
    [() => page.click("[aria-label='Zoom in']"), () => page.click("[aria-label='Pan right']"), () => page.click("button:text('Fit')")],
    [() => press("+"), () => press("Shift+ArrowRight"), () => press("-")],
    [() => page.mouse.move(x, y).then(() => page.mouse.wheel(0, -200)), drag, () => press("0")],
    [() => swipe([-30, -60], [30, 60]), () => swipe([0, -50]), () => swipe([-60, -20], [60, 20])],
  ];
  /** @type {(act: () => Promise<unknown>) => ReturnType<typeof locate>} */
  const after = (act) => act().then(settle).then(() => locate("100,100"));
  const whole = await locate("100,100");
  for (const [zoomIn, panRight, zoomOut] of ways) {
    const [near, moved, back] = [await after(zoomIn), await after(panRight), await after(zoomOut)];
    assert.ok(Math.abs(near.side / whole.side - 2) < 0.01 && moved.x < near.x - 40 && Math.abs(back.x - whole.x) < 0.01, String(zoomIn));
  }
  assert.deepEqual(await written(), []);
  await press("+", "+", "+", "+", "+");
  assert.ok((await written()).some((number) => number.size >= 12));
  await press(...Array(12).fill("ArrowLeft"));
  assert.equal((await written("x"))[0].text, /\d+/.exec(await text("#cell"))?.[0], "the view follows the cursor");
});

check("the buttons zoom to a chosen cell, and not to where the mouse left the board", async () => {
  const { page, spot } = await open("field 0,0 --board 200x200");
  const chosen = await spot("50,50");
  await page.mouse.click(...chosen);
  await page.mouse.move(...(await spot("190,5")));
  await page.click("[aria-label='Zoom in']");
  assert.ok((await spot("50,50")).every((pixel, i) => Math.abs(pixel - chosen[i]) < 3));
});

check("a side of 65,536 cells is drawn, and can be read", async () => {
  for (const board of ["65536x4", "4x65536"]) {
    const { hues, press, written } = await open(`field 0,0 --board ${board}`);
    assert.ok((await hues()).blue > 4000);
    await press(...Array(14).fill("+"));
    assert.deepEqual((await written()).filter((number) => number.text < "1").length, 1);
  }
});

check("in a wide window the wheel zooms about the pointer, and a touchpad's pinch is as quick", async () => {
  const { page, spot, locate, settle } = await open("field 0,0 --board 200x200", LAPTOP);
  const [pointer, whole] = [await spot("30,150"), await locate("0,0")];
  await page.mouse.move(...pointer);
  for (let turn = 0; turn < 3; turn++) {
    await page.mouse.wheel(0, -60).then(settle);
    assert.ok(isNear(await spot("30,150"), pointer));
  }
  await page.click("button:text('Fit')");
  await page.mouse.move(...pointer);
  await page.keyboard.down("Control");
  // Chromium sends a pinch to twice the size as steps that add up to about 70.
  for (let step = 0; step < 7; step++) await page.mouse.wheel(0, -10).then(settle);
  assert.ok(Math.abs((await locate("0,0")).side / whole.side - 2) < 0.2);
});

check("the button zooms to a cell that two taps or the arrow keys have marked", async () => {
  const table = await open("table --board 32x32");
  await table.page.click("button:text('Fit')");
  const tapped = await table.spot("25,22");
  for (let tap = 0; tap < 2; tap++) await table.page.touchscreen.tap(...tapped);
  await table.page.click("[aria-label='Zoom in']");
  assert.ok(isNear(await table.spot("25,22"), tapped));

  const { page, press, spot } = await open("field 150,40 --board 200x200");
  await press("ArrowRight");
  const marked = await spot("151,40");
  await page.click("[aria-label='Zoom in']");
  assert.ok(isNear(await spot("151,40"), marked));
});

check("an arrow key keeps a pan, and Home and End go to the ends of the row", async () => {
  const { press, text, spot, shows } = await open("field 0,0 --board 200x200");
  await press("+", "+", "+", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight");
  const panned = await spot("50,0");
  await press("ArrowUp");
  const [cell, row] = /^\d+,(\d+)/.exec(await text("#cell")) ?? assert.fail("no cursor");
  assert.ok(isNear(await spot("50,0"), panned) && (await shows(cell)));
  for (const [key, end] of [["End", `199,${row}`], ["Home", `0,${row}`]]) {
    await press(key);
    assert.ok((await text("#cell")).startsWith(`${end}:`) && (await shows(end)), key);
  }
});

check("the right button starts no drag", async () => {
  const { page, press, spot } = await open("field 100,100 --board 200x200");
  await press("+");
  const [x, y] = await spot("100,100");
  await page.mouse.move(x, y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(x - 50, y, { steps: 3 });
  assert.deepEqual(await spot("100,100"), [x, y]);
});

check("the view follows a tour's piece until the user pans, and again after Fit", async () => {
  const { page, press, text, shows } = await open("tour --board 60x60");
  async function showsThePiece() {
    const seen = [];
    for (const frame of [30, 100, 900, 3000]) {
      await page.locator("#slider").fill(String(frame));
      seen.push(await shows((await text("#status")).split(": ")[1]));
    }
    return seen.every(Boolean);
  }
  await press("+", "+", "+");
  assert.ok(await showsThePiece());
  await press("Shift+ArrowLeft");
  assert.ok(!(await showsThePiece()));
  await press("0", "+", "+", "+");
  assert.ok(await showsThePiece());
});

check("bars show that the board goes on, and no number is cut at the edge of the view", async () => {
  for (const viewport of [PHONE, LAPTOP]) {
    const { page, press, pixels, written, spot } = await open("field 100,100 --board 200x200", viewport);
    const { width, height } = (await page.locator("canvas").boundingBox()) ?? assert.fail("no board");
    const bars = async () => [await pixels(0, 3, width, 1), await pixels(width - 5, 0, 1, height)].map((line) => line.some((pixel) => hue(pixel) === "dark"));
    assert.deepEqual(await bars(), [false, false]);
    await press("+", "+", "+", "+", "+");
    assert.deepEqual(await bars(), [true, true]);
    const [x, y] = await spot("100,100");
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (let shift = 8; shift < 80; shift += 8) {
      await page.mouse.move(x + shift, y + shift);
      const [numbers, left, bottom] = [await written(), (await written("y"))[0].x + 8, (await written("x"))[0].y - 13];
      const isWhole = (/** @type {typeof numbers[0]} */ { x: at, y: down, width: wide, size }) =>
        at - wide / 2 >= left && at + wide / 2 <= width - 12 && down - size / 2 >= 8 && down + size / 2 <= bottom;
      assert.ok(numbers.length > 9 && numbers.every(isWhole));
    }
  }
});
