// Draws the part of a scene that is in view.
import { ACTIVE, EARLIER, END, FLOOR, PATH, WALL, css, mix } from "./colours.js";
import { cellAt, columnName, data, find, height, kind, placeOf, rowName, walls, width } from "./data.js";
import { mostMoves } from "./scenes.js";
import { across, cellSize, clamp, down, middleOf } from "./view.js";

/** @typedef {import("./scenes.js").Scene} Scene */

export const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** The side of a cell for each pixel of its number's height, such that neighbours keep apart. */
const SIDE_PER_FONT = Math.max(2, 0.8 * String(mostMoves).length);
const SMALLEST_FONT = 10;
export const READABLE_SIZE = 12 * SIDE_PER_FONT;

/** The first of each run of `step` cells that is in view. @type {(axis: typeof across, step?: number) => number[]} */
function inView(axis, step = 1) {
  const [first, last] = axis.shown().map((place) => place / step);
  return Array.from({ length: Math.ceil(last) - Math.floor(first) }, (_, i) => (Math.floor(first) + i) * step);
}

/** Whether the latest drawing shows bare floor, and blocks of tiny cells of which only some have a colour. */
export const drawn = { floor: false, partlyReached: false };

/** Sums up a block, so that no wall and no reached cell is lost. @type {(scene: Scene, left: number, top: number, wide: number, high: number) => number} */
function blockColour(scene, left, top, wide, high) {
  let [colour, cells, blocked, missed] = [FLOOR, 0, 0, 0];
  for (let row = top; row < Math.min(height, top + high); row++) {
    for (let column = left; column < Math.min(width, left + wide); column++, cells++) {
      const cell = cellAt(column, row);
      const own = scene.colour(cell);
      if (walls[cell]) blocked++;
      else if (own === undefined) missed++;
      else if (colour !== ACTIVE) colour = own;
    }
  }
  if (missed > 0 && colour !== FLOOR && colour !== ACTIVE) {
    colour = mix(colour, EARLIER, 0.5);
    drawn.partlyReached = true;
  }
  drawn.floor ||= colour === FLOOR && blocked === 0;
  if (blocked === 0) return colour;
  return blocked === cells ? WALL : mix(colour, WALL, clamp(blocked / cells, 0.4, 0.7));
}

/** Makes an image with a pixel for each cell, or for each block of tiny cells, and scales it up. @type {(scene: Scene) => void} */
function paintCells(scene) {
  const [wide, high] = [Math.ceil(1 / across.scale), Math.ceil(1 / down.scale)];
  const [columns, rows] = [inView(across, wide), inView(down, high)];
  const [image, buffer] = [new ImageData(columns.length, rows.length), new OffscreenCanvas(columns.length, rows.length)];
  const pixels = new DataView(image.data.buffer);
  Object.assign(drawn, { floor: false, partlyReached: false });
  rows.forEach((row, y) =>
    columns.forEach((column, x) => pixels.setUint32(4 * (y * image.width + x), (blockColour(scene, column, row, wide, high) << 8) | 0xff)),
  );
  buffer.getContext("2d")?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(buffer, across.pixel(columns[0]), down.pixel(rows[0]), image.width * wide * across.scale, image.height * high * down.scale);
}

/** Strokes a shape over a white rim, so that one of the two stands out on any colour. @type {(shape: Path2D, colour: string, thickness: number, rim?: number) => void} */
function stroke(shape, colour, thickness, rim = 1.5) {
  if (rim > 0) Object.assign(pen, { strokeStyle: "#fff", lineWidth: thickness + 2 * rim }).stroke(shape);
  Object.assign(pen, { strokeStyle: colour, lineWidth: thickness }).stroke(shape);
}

/** @type {(cells: Iterable<number>, least: number) => Path2D} */
function boxes(cells, least) {
  const [shape, wide, high] = [new Path2D(), Math.max(least, across.scale), Math.max(least, down.scale)];
  for (const [x, y] of Array.from(cells, middleOf)) shape.rect(x - wide / 2, y - high / 2, wide, high);
  return shape;
}

/** @type {(scene: Scene, hasLabels: boolean) => void} */
function paintLine({ line, start }, hasLabels) {
  const [moves, landings, limits] = [new Path2D(), new Path2D(), [canvas.clientWidth, canvas.clientHeight]];
  // A tour lands on every cell, so its numbers need no discs.
  const radius = hasLabels ? (kind === "tour" ? 0 : 0.4 * cellSize) : cellSize < 3 ? 0 : clamp(0.2 * cellSize, 2, 4);
  let from = middleOf(line[0]);
  for (const cell of line) {
    const to = middleOf(cell);
    if (Math.hypot(to[0] - from[0], to[1] - from[1]) < 1) continue;
    if (limits.every((limit, i) => Math.max(from[i], to[i]) > 0 && Math.min(from[i], to[i]) < limit)) {
      moves.moveTo(...from);
      moves.lineTo(...to);
      if (radius > 0 && cell !== start) {
        landings.moveTo(to[0] + radius, to[1]);
        landings.arc(...to, radius, 0, 2 * Math.PI);
      }
    }
    from = to;
  }
  stroke(moves, css(PATH), kind === "tour" ? 1.5 : 2, 1);
  Object.assign(pen, { fillStyle: "#fff" }).fill(landings);
  stroke(landings, css(PATH), hasLabels ? 2 : 1.5, 0);
}

/** A rim marks them for every kind of colour vision. A few tiny ones are enlarged. @type {(scene: Scene, areLarge: boolean) => void} */
function paintActive({ active }, areLarge) {
  if (!areLarge && active.length >= 10) return;
  const shape = boxes(Array.from(active).filter((cell) => !walls[cell]), 8);
  if (!areLarge) Object.assign(pen, { fillStyle: css(ACTIVE) }).fill(shape);
  stroke(shape, "#064", 1.5, 0);
}

/** @type {(scene: Scene) => void} */
function paintEnds({ start, goal }) {
  const [shape, radius, reach] = [new Path2D(), Math.max(6, 0.44 * cellSize), Math.max(8, 0.62 * cellSize)];
  shape.arc(...middleOf(start), radius, 0, 2 * Math.PI);
  if (goal !== undefined) shape.addPath(new Path2D(`M${middleOf(goal)}m0 ${-reach}l${[reach, reach, -reach, reach, -reach, -reach]}z`));
  stroke(shape, css(END), 2.5);
}

/** @type {(scene: Scene, cells: number[]) => void} */
function paintLabels(scene, cells) {
  Object.assign(pen, { font: `${Math.min(24, cellSize / SIDE_PER_FONT)}px sans-serif`, textAlign: "center", lineWidth: 3 });
  const onDiscs = new Set(kind === "tour" ? [] : Array.from(scene.line).slice(1));
  for (const cell of cells.filter((each) => scene.label(each) !== undefined)) {
    // A rim in the cell's own colour keeps the lines off the digits.
    const ground = walls[cell] ? WALL : onDiscs.has(cell) ? FLOOR : scene.colour(cell);
    Object.assign(pen, { strokeStyle: css(ground ?? FLOOR), fillStyle: walls[cell] ? "#fff" : "#000" });
    pen.strokeText(String(scene.label(cell)), ...middleOf(cell));
    pen.fillText(String(scene.label(cell)), ...middleOf(cell));
  }
}

/** The least round number of cells that spans `room` pixels. @type {(axis: typeof across, room: number) => number} */
function roundStep(axis, room) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(room / axis.scale)));
  return power * ([1, 2, 5].find((digit) => digit * power * axis.scale >= room) ?? 10);
}

/** Whether no edge cuts a text that is twice `half` long. @type {(axis: typeof across, place: number, half: number) => boolean} */
function isShown(axis, place, half) {
  const [[first, last], room] = [axis.shown(), half / axis.scale];
  return (first === 0 || first <= place + 0.5 - room) && (last === axis.cells || place + 0.5 + room <= last);
}

/** If the board goes on, a bar along its edge shows the part in view. @type {(axis: typeof across, line: (ends: number[]) => string) => void} */
function paintBar(axis, line) {
  if (axis.isWhole()) return;
  stroke(new Path2D(line([0, axis.cells].map(axis.pixelOnBar))), "#ddd", 4, 0);
  stroke(new Path2D(line(axis.thumb())), "#333", 5, 0);
}

/** @type {(left: number, bottom: number) => void} */
function paintAxes(left, bottom) {
  const [columnStep, rowStep] = [roundStep(across, 8 * columnName(width - 1).length + 8), roundStep(down, 18)];
  Object.assign(pen, { font: "12px sans-serif", fillStyle: "#444", textAlign: "center" });
  for (const column of inView(across, columnStep).filter((each) => isShown(across, each, 4 * columnName(each).length))) {
    pen.fillText(columnName(column), across.pixel(column + 0.5), bottom + 13);
  }
  pen.textAlign = "right";
  for (let y = 0; y < height; y += rowStep) {
    const row = data.isMap ? y : height - 1 - y;
    if (isShown(down, row, 6)) pen.fillText(rowName(row), left - 8, down.pixel(row + 0.5));
  }
}

/** `framed` are the cells that are pointed at or chosen. @type {(scene: Scene, framed: number[]) => void} */
export function paint(scene, framed) {
  Object.assign(canvas, { width: Math.round(canvas.clientWidth * devicePixelRatio), height: Math.round(canvas.clientHeight * devicePixelRatio) });
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { lineJoin: "round", lineCap: "round", textBaseline: "middle" });
  const [[left, right], [top, bottom]] = [across, down].map((axis) => axis.shown().map(axis.pixel));
  /** It is wider by `more` only where the board ends. @type {(more: number) => Path2D} */
  function outline(more) {
    const [[l, r], [t, b]] = [across, down].map((axis) => axis.shown().map((place, i) => (place === i * axis.cells ? more : 0)));
    return new Path2D(`M${left - l} ${top - t}H${right + r}V${bottom + b}H${left - l}z`);
  }
  stroke(outline(0), "#888", 2, 0);
  paintAxes(left, bottom);
  paintBar(across, ([from, to]) => `M${from} ${top - 5}H${to}`);
  paintBar(down, ([from, to]) => `M${right + 7} ${from}V${to}`);

  const cells = cellSize < 10 ? [] : inView(down).flatMap((row) => inView(across).map((column) => cellAt(column, row)));
  const hasLabels = cellSize >= SMALLEST_FONT * SIDE_PER_FONT;
  pen.save();
  pen.clip(outline(0));
  paintCells(scene);
  stroke(boxes(cells, 0), "#0002", 1, 0);
  pen.restore();
  // The marks on a tiny cell at the edge stick out a little.
  pen.clip(outline(cellSize < 16 ? 8 : 3));
  paintLine(scene, hasLabels);
  paintActive(scene, cells.length > 0);
  paintEnds(scene);
  if (hasLabels) paintLabels(scene, cells.filter((cell) => [across, down].every((axis, i) => isShown(axis, placeOf(cell)[i], 0.4 * cellSize))));
  stroke(boxes(framed.filter((cell) => cell >= 0), 9), "#000", 2, 2);
}
