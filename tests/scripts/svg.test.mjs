// What an SVG looks like once it is drawn.

import assert from "node:assert/strict";

import { MOAT, RENDERERS, check, contrast, hue, knight, picture, save } from "./browser.mjs";

/** @type {(hex: string) => number[]} */
const channels = (hex) => (hex.length === 3 ? [...hex].map((digit) => digit + digit) : (hex.match(/../g) ?? [])).map((pair) => parseInt(pair, 16));

check("a tour's line stands out from the cells at any size", async () => {
  for (const side of [8, 31, 100, 600]) {
    const { svg, pixels } = await picture(`tour --board ${side}x${side}`);
    const [, colour] = [...svg.matchAll(/<polyline [^>]*?stroke="#(\w+)"/g)].at(-1) ?? assert.fail("no line");
    const scale = [...svg.matchAll(/<rect x=.*fill="#(\w+)".*>\d+( to \d+)?<\/text>/g)].map((swatch) => channels(swatch[1]));
    assert.ok(scale.length > 5 && scale.every((cell) => contrast(cell, channels(colour)) >= 3), `${side}`);
    const [from, to] = (/points="([^"]*)"/.exec(svg)?.[1] ?? "").split(" ").slice(-2).map((point) => point.split(",").map(Number));
    const drawn = await pixels([Math.round((from[0] + to[0]) / 2) - 2, Math.round((from[1] + to[1]) / 2) - 2, 4, 4]);
    assert.ok(drawn.some((pixel) => contrast(pixel, channels(colour)) < 2), `${side}`);
  }
});

check("blocks that are partly reached are striped, however small they are", async () => {
  for (const [side, piece, isStriped] of /** @type {const} */ ([[600, "camel", true], [1024, "camel", true], [600, "knight", false]])) {
    const { pixels } = await picture(`field 0,0 --board ${side}x${side} --piece ${piece}`);
    const column = await pixels([100, 800, 1, 8]);
    assert.equal(column.some((pixel) => contrast(pixel, column[0]) > 1.5), isStriped, `${side} ${piece}`);
  }
});

check("a map's name stays text in the title", async () => {
  const name = `<svg onload="x">&amp;]]><!--.map`;
  save(name, "....#\n.....\n.....\n");
  assert.equal((await picture("field 0,0 --piece camel --map", name)).title, `Moves from 0,0 on ${name} (piece camel)`);
});

const KINDS = ["tour a1", "tour --board 100x100", "field e4 --piece camel", "field 0,0 --board 600x40 --piece camel --block 9,9", `path 2,17 24,10 ${MOAT}`];

/** Elements and attributes that SVG 1.1 has. A new one belongs here only if it is in that standard. */
const SVG_1_1 = `svg title rect text g path polyline polygon circle line marker xmlns id width height viewBox x y x1 y1 x2 y2 cx cy r d points
  transform fill stroke stroke-width stroke-opacity stroke-linejoin font-family font-size text-anchor shape-rendering marker-mid markerUnits
  overflow`.split(/\s+/);

check("every kind of picture keeps to SVG 1.1, and other programs draw it as the browser does", async () => {
  for (const args of KINDS) {
    const { names, pixels } = await picture(args);
    assert.deepEqual(names.filter((name) => !SVG_1_1.includes(name)), [], args);
    const area = [80, 56, 320, 40];
    const expected = (await pixels(area)).map(hue);
    for (const renderer of RENDERERS) {
      const unlike = (await pixels(area, renderer)).filter((colour, i) => hue(colour) !== expected[i]);
      assert.ok(unlike.length < 0.08 * expected.length, `${renderer}: ${args}: ${unlike.length}`);
    }
  }
});

check("a tour's numbers are dark, and a path's dots are whole, in every renderer", async () => {
  const tour = await picture("tour a1");
  const path = await picture("path 0,0 99,99 --board 100x100");
  const [x, y] = (/<text x="(\d+)" y="(\d+)">28</.exec(tour.svg) ?? assert.fail("no 28")).slice(1).map(Number);
  const [dotX, dotY] = (/<polyline.*points="(.*?)"/.exec(path.svg)?.[1] ?? "").split(" ")[1].split(",").map(Number);
  for (const renderer of [undefined, ...RENDERERS]) {
    const digits = await tour.pixels([x - 6, y - 9, 12, 9], renderer);
    assert.ok(digits.filter((colour) => contrast(colour, [255, 255, 255]) > 3).length > 15, renderer);
    const middle = await path.pixels([dotX - 1, dotY - 1, 2, 2], renderer);
    assert.ok(middle.every((colour) => contrast(colour, [255, 255, 255]) < 1.3), renderer);
  }
});

/** @type {(svg: string) => string[]} */
const legendOf = (svg) => [...svg.slice(svg.lastIndexOf(">Moves<")).matchAll(/<text[^>]*>([^<]*)/g)].map((entry) => entry[1]);

check("a tour marks its end as well as its start", async () => {
  for (const side of [5, 100]) {
    const { svg } = await picture(`tour --board ${side}x${side}`);
    const last = (/<polyline.*points="(.*?)"/.exec(svg)?.[1] ?? "").split(" ").at(-1)?.split(",") ?? [];
    assert.match(svg, new RegExp(`<polygon points="${last[0]},\\d+ \\d+,${last[1]} `));
    assert.ok(legendOf(svg).includes("end"));
  }
  assert.ok(legendOf((await picture("tour e4 --closed")).svg).includes("start and end"));
});

check("a picture says how many cells have no way", async () => {
  // A camel keeps to its colour. On 3×3 a knight never reaches the middle.
  assert.match((await picture("field 0,0 --board 600x600 --piece camel")).svg, />180000 of 360000 cells have no way</);
  assert.match((await picture("field a1 --board 3x3 --block c1")).svg, />1 of 8 open cells has no way</);
  assert.doesNotMatch((await picture("field a1")).svg, /no way/);
});

check("a picture's legend names only what the board shows", async () => {
  assert.deepEqual(legendOf((await picture("field a1")).svg), [..."0123456", "start"]);
  assert.deepEqual(legendOf((await picture("field a1 --board 1x2 --block a1")).svg), ["no way", "wall", "start"]);
  const blocks = legendOf((await picture("field 0,0 --board 600x4")).svg);
  assert.ok(!blocks.some((entry) => /wall|striped|no way/.test(entry)));
  // A block shows its fewest moves, so the scale ends at the last block's.
  const rows = knight("field 0,0 --board 600x4 --format matrix").stdout.trim().split("\n").map((row) => row.trim().split(/ +/).map(Number));
  const last = Math.max(...[0, 2].map((y) => Math.min(...rows[y].slice(-2), ...rows[y + 1].slice(-2))));
  assert.ok(blocks.some((entry) => entry.endsWith(` to ${last}`)), String(blocks));
});
