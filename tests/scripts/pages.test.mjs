// Drives each page of `--format html` in Chromium, and holds it against the command's own answers.
// `KNIGHT` names the command, and `SCREENSHOTS` a folder to save a picture of each page in.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const command = resolve(process.env.KNIGHT ?? "../../target/debug/knight");
const folder = mkdtempSync(join(tmpdir(), "knight-pages-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @type {(args: string, ...more: string[]) => { stdout: string, stderr: string }} */
const knight = (args, ...more) => spawnSync(command, [...args.split(" "), ...more], { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });

let opened = 0;

/**
 * Opens a page from disk at a phone's width. Any error or request fails the test.
 * @param {string} args
 * @param {string[]} more
 */
async function open(args, ...more) {
  const [file, html] = [join(folder, `${++opened}.html`), knight(args, ...more, "--format", "html").stdout];
  writeFileSync(file, html);
  const page = await browser.newPage({ viewport: { width: 375, height: 720 }, hasTouch: true });
  page.on("pageerror", (error) => assert.fail(error));
  page.on("request", (request) => assert.equal(request.url(), pathToFileURL(file).href));
  await page.goto(pathToFileURL(file).href);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  return {
    page,
    bytes: Buffer.byteLength(html),
    /** @type {(id: string) => Promise<string>} */
    text: async (id) => (await page.textContent(id)) ?? "",
    /** How many pixels are blue, and how many orange. */
    colours: () =>
      page.evaluate(() => {
        const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
        const bytes = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
        const counts = { blue: 0, orange: 0 };
        for (let i = 0; i < bytes.length; i += 4) {
          counts.blue += Number(bytes[i + 2] - bytes[i] > 20);
          counts.orange += Number(bytes[i] - bytes[i + 2] > 20);
        }
        return counts;
      }),
    async close() {
      if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${opened}.png`) });
      await page.close();
    },
  };
}

test("a table shows every distance and a shortest path, by mouse, finger and keyboard", async () => {
  const board = "--board 5x4 --piece horse --block c2";
  const { page, text, close } = await open(`table ${board}`);
  const table = JSON.parse(knight(`table ${board}`).stdout).distances;
  const box = (await page.locator("canvas").boundingBox()) ?? assert.fail("no board");
  /** @type {(cell: number) => [number, number]} */
  const middle = (cell) => [box.x + ((cell % 5) + 0.5) * (box.width / 5), box.y + (3.5 - Math.floor(cell / 5)) * (box.height / 4)];
  /** @type {(cell: number) => string} */
  const name = (cell) => `${"abcde"[cell % 5]}${Math.floor(cell / 5) + 1}`;
  /** @type {(from: number, to: number) => Promise<void>} */
  async function check(from, to) {
    const moves = table[from][to];
    assert.match(await text("#status"), new RegExp(`^From ${name(from)} to ${name(to)}: ${moves === null ? "no way" : `${moves} move`}`));
    assert.equal(await text("#cell"), `${name(to)}: ${moves ?? (name(to) === "c2" ? "wall" : "not reached")}`);
    const paths = knight(`path ${name(from)} ${name(to)} ${board} --all`).stdout.split("\n");
    assert.ok(paths.slice(0, moves === null ? 1 : -1).includes(await text("#squares")));
  }
  for (const from of [13, 0]) {
    await page.mouse.click(...middle(from));
    for (let to = 0; to < 20; to++) {
      await page.mouse.move(...middle(to));
      await check(from, to);
    }
  }
  for (const cell of [6, 6, 19]) await page.touchscreen.tap(...middle(cell));
  await check(6, 19);
  for (const key of ["ArrowLeft", "Enter", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await check(18, 8);
  await close();
});

test("each algorithm replays its own search, and ends with the command's path", async () => {
  const painted = [];
  for (const algorithm of ["bfs", "bidirectional", "astar", "auto"]) {
    const args = `path 3,20 36,17 --board 40x40 --algorithm ${algorithm} --block 34,16,34,18,35,15,35,19`;
    const [{ page, text, colours, close }, { stdout, stderr }] = [await open(args), knight(`${args} --trace`)];
    const total = Number(/expanded: (\d+)/.exec(stderr)?.[1]);
    assert.equal(await text("#status"), `${total} cells expanded; a path of ${stdout.split(" ").length - 1} moves`);
    assert.equal(await text("#squares"), stdout.trim());
    assert.equal(await text("h1"), `From 3,20 to 36,17 on 40×40 (algorithm ${algorithm})`);
    painted.push(await colours());

    // From the top, Tab passes Play, Back and Step on the way to the slider.
    for (const key of ["Tab", "Tab", "Tab", "Tab", "Home"]) await page.keyboard.press(key);
    assert.equal(await text("#squares"), "");
    assert.ok(parseInt(await text("#status")) <= 1 && (await colours()).blue < painted[painted.length - 1].blue);
    for (const key of ["Shift+Tab", "Enter", "Enter"]) await page.keyboard.press(key);
    assert.equal(await page.inputValue("#slider"), "2");
    await page.click("#play");
    await page.waitForFunction(() => Number(document.querySelector("input")?.value) > 3);
    await page.click("#play");
    assert.equal(await text("#play"), "Play");
    await page.locator("#slider").press("End");
    await close();
  }
  const [bfs, bidirectional, astar] = painted;
  assert.ok(bfs.orange === 0 && bidirectional.orange > 0 && astar.blue < bfs.blue / 2);
});

test("a field shows each distance, and a map's name stays text", async () => {
  const name = `<img src=x onerror=alert(1)>"&amp;<!--<script>.map`;
  writeFileSync(join(folder, name), "....#\n.....\n.....\n");
  const { page, text, close } = await open("field 0,0 --map", name);
  assert.equal(await text("h1"), `Moves from 0,0 on ${name}`);
  const row = knight("field 0,0 --format matrix --map", name).stdout.split(/\s/);
  for (let x = 1; x < 5; x++) {
    await page.locator("canvas").press("ArrowRight");
    assert.equal(await text("#cell"), `${x},0: ${x === 4 ? "wall" : row[x]}`);
  }
  await close();
});

test("a tour replays move by move", async () => {
  const [{ page, text, close }, tour] = [await open("tour e4 --closed"), knight("tour e4 --closed").stdout.trim()];
  assert.equal(await text("#squares"), tour);
  await page.click("#back");
  assert.equal(await text("#status"), `Move 63 of 64: ${tour.split(" ")[63]}`);
  await close();
});

test("the pages of a 512×512 map stay under 2 MB", async () => {
  const rows = Array.from({ length: 512 }, (_, y) => Array.from({ length: 512 }, (__, x) => (x % 64 > 61 && (y + 3 * x) % 400 > 30 ? "#" : ".")));
  writeFileSync(join(folder, "large.map"), rows.map((row) => row.join("")).join("\n"));
  for (const args of ["field 0,0", "path 0,0 505,505 --algorithm astar"]) {
    const { bytes, colours, close } = await open(`${args} --map large.map`);
    assert.ok(bytes < 2e6 && (await colours()).blue > 1000);
    await close();
  }
});
