// What an SVG looks like once it is drawn.

import assert from "node:assert/strict";

import { check, contrast, picture, save } from "./browser.mjs";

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
