// Opens the pages of `--format html` in Chromium, and reads their canvas as an eye would.
// `KNIGHT` names the command, and `SCREENSHOTS` a folder to save a picture of each page in.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** In milliseconds. An endless loop, in the command or in a page, fails its test after this long. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export const [PHONE, LAPTOP] = [{ width: 360, height: 640 }, { width: 1366, height: 650 }];
export const MOAT = `--map ${resolve("../sample/moat.map")}`;

const command = resolve(process.env.KNIGHT ?? "../../target/debug/knight");
const folder = mkdtempSync(join(tmpdir(), "knight-pages-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @type {(name: string, body: () => Promise<void>) => void} */
export const check = (name, body) => void test(name, { timeout: PATIENCE }, body);

/** @type {(name: string, text: string) => void} */
export const save = (name, text) => writeFileSync(join(folder, name), text);

/** @type {(args: string, ...more: string[]) => { stdout: string, stderr: string, status: number | null }} */
export const knight = (args, ...more) =>
  spawnSync(command, [...args.split(" "), ...more], { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28, timeout: PATIENCE });

/** @typedef {{ text: string, x: number, y: number, width: number, size: number, axis: "x" | "y" | "" }} Written */

/** Runs in the page, and keeps the texts of the latest drawing in `written`. */
function watchTexts() {
  /** @type {Written[]} */
  const written = [];
  const { scale, fillText } = CanvasRenderingContext2D.prototype;
  Object.assign(globalThis, { written });
  /** @type {typeof scale} */
  CanvasRenderingContext2D.prototype.scale = function (x, y) {
    written.length = 0;
    scale.call(this, x, y);
  };
  /** @type {typeof fillText} */
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const axis = this.fillStyle !== "#444444" ? "" : this.textAlign === "right" ? "y" : "x";
    written.push({ text, x, y, axis, width: this.measureText(text).width, size: parseFloat(this.font) });
    fillText.call(this, text, x, y);
  };
}

/** @type {(colour: number[]) => string} */
export function hue([red, green, blue]) {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 20) return red > 240 ? "white" : red > 70 ? "grey" : "dark";
  if (green > red && green > blue) return "green";
  if (blue > red) return green > red ? "blue" : "purple";
  return green > blue ? "orange" : "red";
}

/** The ratio that WCAG defines. @type {(first: number[], second: number[]) => number} */
export function contrast(first, second) {
  const [one, other] = [first, second].map((colour) => {
    const [red, green, blue] = colour.map((value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}

/** Whether two points are the same but for rounding. @type {(first: number[], second: number[]) => boolean} */
export const isNear = (first, second) => first.every((pixel, i) => Math.abs(pixel - second[i]) < 3);

/** The programs other than a browser that people draw an SVG with. Each turns its input into a PNG. */
export const RENDERERS = ["rsvg-convert", "cairosvg -f png -"];

/** A command's SVG, as the browser parses it, and as that or a renderer draws it. @param {string} args @param {string[]} more */
export async function picture(args, ...more) {
  const [svg, page] = [knight(args, ...more, "--format", "svg").stdout, await browser.newPage()];
  /** @type {(renderer?: string) => string} */
  const address = (renderer) =>
    renderer ? `data:image/png;base64,${execSync(renderer, { input: svg, maxBuffer: 1 << 28 }).toString("base64")}` : `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const parsed = await page.evaluate((text) => {
    const tree = new DOMParser().parseFromString(text, "image/svg+xml");
    const names = [...tree.querySelectorAll("*")].flatMap((element) => [element.tagName, ...element.getAttributeNames()]);
    return { title: tree.title, names: [...new Set(names)] };
  }, svg);
  return {
    svg,
    ...parsed,
    /** The colours of a rectangle, given as for `getImageData`. @type {(area: number[], renderer?: string) => Promise<number[][]>} */
    pixels: (area, renderer) =>
      page.evaluate(async ({ source, area: [x, y, wide, high] }) => {
        const [image, pen] = [new Image(), new OffscreenCanvas(wide, high).getContext("2d")];
        image.src = source;
        await image.decode();
        pen?.drawImage(image, -x, -y);
        const bytes = pen?.getImageData(0, 0, wide, high).data ?? [];
        return Array.from({ length: wide * high }, (_, i) => [0, 1, 2].map((part) => bytes[4 * i + part]));
      }, { source: address(renderer), area }),
  };
}

let opened = 0;

/**
 * Opens a page from disk. Any error or request fails the test.
 * @param {string} args
 * @param {string[]} more
 */
export async function open(args, viewport = PHONE, ...more) {
  const [name, { stdout, status }] = [`${basename(process.argv[1], ".test.mjs")}-${++opened}`, knight(args, ...more, "--format", "html")];
  save(`${name}.html`, stdout);
  const page = await browser.newPage({ viewport, hasTouch: true });
  page.on("pageerror", (error) => assert.fail(error));
  page.on("request", (request) => assert.match(request.url(), /^file:.*\.html$/));
  await page.addInitScript(watchTexts);
  await page.goto(pathToFileURL(join(folder, `${name}.html`)).href);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

  const session = await page.context().newCDPSession(page);
  const box = async () => (await page.locator("canvas").boundingBox()) ?? assert.fail("no board");
  /** The texts on one axis, or else on the cells. @type {(axis?: string) => Promise<Written[]>} */
  const written = async (axis = "") => /** @type {Written[]} */ (await page.evaluate("written")).filter((each) => each.axis === axis);
  /** The colours of a rectangle of the canvas, row by row. @type {(x: number, y: number, wide?: number, high?: number) => Promise<number[][]>} */
  const pixels = (x, y, wide = 1, high = 1) =>
    page.evaluate((area) => {
      const bytes = document.querySelector("canvas")?.getContext("2d")?.getImageData(area[0], area[1], area[2], area[3]).data ?? [];
      return Array.from({ length: bytes.length / 4 }, (_, i) => [0, 1, 2].map((part) => (bytes[4 * i + 3] ? bytes[4 * i + part] : 255)));
    }, [x, y, wide, high]);

  /** Finds a cell on the canvas by the names along the edges. @type {(cell: string) => Promise<{ x: number, y: number, side: number }>} */
  async function locate(cell) {
    /** @type {(text: string) => number} */
    const value = (text) => (text >= "a" ? text.charCodeAt(0) : Number(text));
    /** @type {(axis: "x" | "y", wanted: string) => Promise<number[]>} */
    async function along(axis, wanted) {
      const [first, second] = await written(axis);
      const side = (second[axis] - first[axis]) / (value(second.text) - value(first.text));
      return [first[axis] + side * (value(wanted) - value(first.text)), side];
    }
    const [column, row] = cell.includes(",") ? cell.split(",") : [cell[0], cell.slice(1)];
    const [[x, side], [y]] = [await along("x", column), await along("y", row)];
    return { x, y, side };
  }
  return {
    page,
    status,
    bytes: Buffer.byteLength(stdout),
    written,
    pixels,
    locate,
    /** Puts fingers on these points of the window, moves them there, or lifts them. @type {(type: "touchStart" | "touchMove" | "touchEnd", fingers: Record<number, number[]>) => Promise<unknown>} */
    touch: (type, fingers) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: Object.entries(fingers).map(([id, [x, y]]) => ({ id: Number(id), x, y })) }),
    /** The entries of the legend. */
    legend: () => page.locator("#legend li").allTextContents(),
    box,
    /** Waits until the page has handled a wheel or a new size. */
    settle: () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),
    /** Whether the middle of a cell is inside the axes. @type {(cell: string) => Promise<boolean>} */
    async shows(cell) {
      const [{ x, y }, { width }, [row], [column]] = [await locate(cell), await box(), await written("y"), await written("x")];
      return row.x < x && x < width && 0 < y && y < column.y;
    },
    /** @type {(id: string) => Promise<string>} */
    text: async (id) => (await page.textContent(id)) ?? "",
    /** @type {(...keys: string[]) => Promise<void>} */
    async press(...keys) {
      for (const key of keys) await page.locator("canvas").press(key);
    },
    /** Where a cell is in the window. @type {(cell: string) => Promise<[number, number]>} */
    async spot(cell) {
      const [{ x, y }, corner] = [await locate(cell), await box()];
      return [corner.x + x, corner.y + y];
    },
    /** A cell's own colour, from a corner that no mark covers. @type {(cell: string) => Promise<number[]>} */
    async ground(cell) {
      const { x, y, side } = await locate(cell);
      return (await pixels(x - 0.43 * side, y + 0.42 * side))[0];
    },
    /** How many of the canvas's pixels have each hue. @type {() => Promise<Record<string, number>>} */
    hues: () =>
      page.evaluate(`(() => {
        const [canvas, hue] = [document.querySelector("canvas"), ${hue}];
        const bytes = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
        const counts = { white: 0, grey: 0, dark: 0, green: 0, blue: 0, purple: 0, orange: 0, red: 0 };
        for (let i = 0; i < bytes.length; i += 4) if (bytes[i + 3] === 255) counts[hue(bytes.subarray(i, i + 3))]++;
        return counts;
      })()`),
  };
}
