// Draws what the command has computed. Cells are numbered row by row.

/**
 * A list of numbers is a string that `decode` reads. Each kind of page has only some of the lists.
 * @typedef {object} Data
 * @property {"table" | "path" | "field" | "tour"} kind
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {boolean} letters
 * @property {number} origin
 * @property {boolean} isMap Whether row 0 is at the top.
 * @property {string} walls
 * @property {string} [shown] For each cell, twice the frame that shows it, plus 1 on the way back.
 * @property {string} [expanded] For each frame, the cells expanded so far.
 * @property {string} [ends]
 * @property {string} [path]
 * @property {string} [distances] For each cell; in a table, one more than each pair's, or 0.
 * @property {string} [lastMoves] For each pair, the place in `offsets` of its path's last move.
 * @property {number[]} [offsets]
 */

/**
 * What is on the board at one moment.
 * @typedef {object} Scene
 * @property {(cell: number) => number | undefined} colour As 0xRRGGBB.
 * @property {(cell: number) => number | undefined} label
 * @property {ArrayLike<number>} line
 * @property {number[]} rings
 * @property {string} status
 */

// Blue and orange differ for every kind of colour vision. Each runs from early to late.
const BLUES = [0xdcecfb, 0x4f94d6];
const ORANGES = [0xfde9c4, 0xe9951a];
const [WALL, FLOOR] = [0x2b2d33, 0xffffff];
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+_";
const MOST_SQUARES_LISTED = 400;

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Data} */
const data = JSON.parse(find("#data").textContent ?? "");
const { kind, width, height } = data;
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const slider = /** @type {HTMLInputElement} */ (find("#slider"));

function decode(text = "1") {
  const size = DIGITS.indexOf(text[0]);
  const numbers = new Float64Array((text.length - 1) / size);
  for (let i = 1; i < text.length; i++) {
    const place = Math.floor((i - 1) / size);
    numbers[place] = 64 * numbers[place] + DIGITS.indexOf(text[i]);
  }
  return numbers;
}

const lists = [data.walls, data.shown, data.expanded, data.ends, data.path, data.distances, data.lastMoves];
const [walls, shown, expanded, ends, path, distances, lastMoves] = lists.map((text) => decode(text));
const lastFrame = Math.max(0, (kind === "tour" ? path : expanded).length - 1);
const visits = new Float64Array(walls.length).fill(Infinity);
path.forEach((cell, step) => (visits[cell] = Math.min(visits[cell], step)));

const state = { frame: lastFrame, source: Math.max(0, walls.indexOf(0)), cursor: -1, isPlaying: false };

/** @type {(cell: number) => string} */
function name(cell) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return data.letters ? `${String.fromCharCode(97 + x)}${y + 1}` : `${x + data.origin},${y + data.origin}`;
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The row from the top of a `y`, and the reverse. @type {(row: number) => number} */
const flip = (row) => (data.isMap ? row : height - 1 - row);

/** @type {(ramp: number[], part: number, whole: number) => number} */
function mix([first, last], part, whole) {
  const share = part / Math.max(1, whole);
  /** @type {(mask: number) => number} */
  const channel = (mask) => ((first & mask) * (1 - share) + (last & mask) * share) & mask;
  return channel(0xff0000) | channel(0xff00) | channel(0xff);
}

/** @returns {Scene} */
function tableScene() {
  const { source, cursor } = state;
  const row = distances.subarray(source * walls.length, (source + 1) * walls.length);
  const most = Math.max(...row) - 1;
  const line = row[cursor] > 0 ? [cursor] : [];
  while (line.length > 0 && line[0] !== source) {
    line.unshift(line[0] - (data.offsets ?? [])[lastMoves[source * walls.length + line[0]]]);
  }
  const way = line.length > 0 ? counted(line.length - 1, "move") : "no way";
  return {
    colour: (cell) => (row[cell] > 0 ? mix(BLUES, row[cell] - 1, most) : undefined),
    label: (cell) => (row[cell] > 0 ? row[cell] - 1 : undefined),
    line,
    rings: [source],
    status: cursor < 0 ? `From ${name(source)}` : `From ${name(source)} to ${name(cursor)}: ${way}`,
  };
}

/** @returns {Scene} */
function searchScene() {
  const { frame } = state;
  /** @type {(cell: number) => boolean} */
  const isShown = (cell) => shown[cell] > 0 && shown[cell] >> 1 <= frame + 1;
  const isDone = frame === lastFrame && kind === "path";
  const result = path.length > 0 ? `a path of ${counted(path.length - 1, "move")}` : "there is no path";
  return {
    colour: (cell) => (isShown(cell) ? mix(shown[cell] & 1 ? ORANGES : BLUES, shown[cell] >> 1, lastFrame) : undefined),
    label(cell) {
      const number = kind === "field" ? distances[cell] : visits[cell];
      return (kind === "field" ? isShown(cell) : isDone && number < Infinity) ? number : undefined;
    },
    line: isDone ? path : [],
    rings: [...ends],
    status: `${counted(expanded[frame], "cell")} expanded${isDone ? `; ${result}` : ""}`,
  };
}

/** @returns {Scene} */
function tourScene() {
  const { frame } = state;
  return {
    colour: (cell) => (visits[cell] <= frame ? mix(BLUES, visits[cell], lastFrame) : undefined),
    label: (cell) => (visits[cell] <= frame ? visits[cell] : undefined),
    line: path.subarray(0, frame + 1),
    rings: [path[0], path[frame]],
    status: `Move ${frame} of ${lastFrame}: ${name(path[frame])}`,
  };
}

/** One pixel for each cell, which is then scaled up. */
const tiles = Object.assign(document.createElement("canvas"), { width, height });
const pixels = new ImageData(width, height);

/** @type {(target: HTMLCanvasElement) => CanvasRenderingContext2D} */
const context = (target) => /** @type {CanvasRenderingContext2D} */ (target.getContext("2d"));

/** @type {(scene: Scene) => void} */
function paintCells(scene) {
  const view = new DataView(pixels.data.buffer);
  for (let cell = 0; cell < walls.length; cell++) {
    const colour = scene.colour(cell) ?? (walls[cell] ? WALL : FLOOR);
    view.setUint32(4 * (flip(Math.floor(cell / width)) * width + (cell % width)), (colour << 8) | 0xff);
  }
  context(tiles).putImageData(pixels, 0, 0);
}

/** @type {(scene: Scene) => void} */
function paint(scene) {
  const room = find("h1").clientWidth;
  const size = Math.min(64, room / width, Math.max(280, innerHeight - 240) / height);
  const [across, down] = [Math.max(1, size * width), Math.max(1, size * height)];
  Object.assign(canvas.style, { width: `${across}px`, height: `${down}px` });
  Object.assign(canvas, { width: Math.round(across * devicePixelRatio), height: Math.round(down * devicePixelRatio) });
  const pen = context(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  paintCells(scene);
  pen.imageSmoothingEnabled = size < 1;
  pen.drawImage(tiles, 0, 0, across, down);

  /** @type {(cell: number) => [number, number]} */
  const middle = (cell) => [((cell % width) + 0.5) * size, (flip(Math.floor(cell / width)) + 0.5) * size];
  /** @type {(colour: string, thickness: number, trace: () => void) => void} */
  function stroke(colour, thickness, trace) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness, lineJoin: "round" });
    pen.beginPath();
    trace();
    pen.stroke();
  }
  /** @type {(cell: number) => void} */
  const box = (cell) => pen.rect(middle(cell)[0] - size / 2, middle(cell)[1] - size / 2, size, size);
  if (size >= 12) stroke("#0002", 1, () => walls.forEach((_, cell) => box(cell)));
  // On tiny cells the line of a tour would only blacken the board.
  if (kind !== "tour" || size >= 6) {
    stroke("#1c1d21", kind === "tour" ? 1 : 2, () => Array.from(scene.line, (cell) => pen.lineTo(...middle(cell))));
  }
  for (const cell of scene.rings) {
    const ring = () => pen.arc(...middle(cell), Math.max(5, size * 0.42), 0, 2 * Math.PI);
    stroke("#fff", 5, ring);
    stroke("#1c1d21", 2, ring);
  }
  if (state.cursor >= 0) stroke("#b36b00", 3, () => box(state.cursor));
  if (size >= 11) {
    const font = `${Math.max(8, size * 0.38)}px sans-serif`;
    Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", fillStyle: "#000", strokeStyle: "#fffc", lineWidth: 3 });
    walls.forEach((_, cell) => {
      const text = String(scene.label(cell) ?? "");
      pen.strokeText(text, ...middle(cell), size);
      pen.fillText(text, ...middle(cell), size);
    });
  }
}

function draw() {
  const scene = { table: tableScene, path: searchScene, field: searchScene, tour: tourScene }[kind]();
  paint(scene);
  const { cursor } = state;
  const about = scene.label(cursor) ?? (walls[cursor] ? "wall" : scene.colour(cursor) ? "reached" : "not reached");
  const isListed = scene.line.length <= MOST_SQUARES_LISTED;
  find("#status").textContent = scene.status;
  find("#status").ariaLive = state.isPlaying ? "off" : "polite";
  find("#cell").textContent = cursor < 0 ? "" : `${name(cursor)}: ${about}`;
  find("#squares").textContent = isListed ? Array.from(scene.line, name).join(" ") : "";
  find("#play").textContent = state.isPlaying ? "Pause" : "Play";
  slider.value = String(state.frame);
}

/** @type {(change: Partial<typeof state>) => void} */
function update(change) {
  Object.assign(state, change);
  state.frame = Math.max(0, Math.min(lastFrame, state.frame));
  draw();
}

let animation = 0;

function togglePlaying() {
  cancelAnimationFrame(animation);
  if (state.isPlaying) return update({ isPlaying: false });
  // A short replay takes four frames a second, and a long one 15 seconds in all.
  const [first, start, pace] = [state.frame === lastFrame ? 0 : state.frame, performance.now(), Math.max(4, lastFrame / 15)];
  const tick = () => {
    if (!state.isPlaying) return;
    const frame = first + Math.floor(((performance.now() - start) / 1000) * pace);
    if (frame !== state.frame) update({ frame, isPlaying: frame < lastFrame });
    animation = requestAnimationFrame(tick);
  };
  update({ frame: first, isPlaying: lastFrame > 0 });
  tick();
}

/** @type {(x: number, row: number) => number} */
const cellAt = (x, row) => flip(Math.max(0, Math.min(height - 1, row))) * width + Math.max(0, Math.min(width - 1, x));

/** @type {(event: MouseEvent) => number} */
const pointedAt = (event) =>
  cellAt(Math.floor((event.offsetX / canvas.clientWidth) * width), Math.floor((event.offsetY / canvas.clientHeight) * height));

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

canvas.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "touch" && pointedAt(event) !== state.cursor) update({ cursor: pointedAt(event) });
});
// A finger cannot hover, so its first tap points at a cell and its second chooses it.
canvas.addEventListener("click", (event) => {
  const cell = pointedAt(event);
  update(cell === state.cursor ? { source: cell } : { cursor: cell });
});
canvas.addEventListener("keydown", (event) => {
  const [arrow, at] = [ARROWS[event.key], state.cursor < 0 ? (ends[0] ?? path[0] ?? state.source) : state.cursor];
  if (arrow) {
    update({ cursor: cellAt((at % width) + arrow[0], flip(Math.floor(at / width)) + arrow[1]) });
  } else if (event.key !== "Enter" && event.key !== " ") {
    return;
  } else if (kind === "table") {
    update({ source: at });
  } else {
    togglePlaying();
  }
  event.preventDefault();
});
find("#play").addEventListener("click", togglePlaying);
find("#back").addEventListener("click", () => update({ frame: state.frame - 1, isPlaying: false }));
find("#step").addEventListener("click", () => update({ frame: state.frame === lastFrame ? 0 : state.frame + 1, isPlaying: false }));
slider.addEventListener("input", () => update({ frame: slider.valueAsNumber, isPlaying: false }));
addEventListener("resize", draw);

/** @type {(text: string, colours: number[]) => void} */
function addToLegend(text, colours) {
  const [item, swatch] = [document.createElement("li"), document.createElement("span")];
  const [first, last = first] = colours.map((colour) => `#${colour.toString(16).padStart(6, "0")}`);
  swatch.style.background = `linear-gradient(to right, ${first}, ${last})`;
  item.append(swatch, text);
  find("#legend").append(item);
}

addToLegend({ table: "near to far", field: "near to far", path: "from the start, early to late", tour: "early to late" }[kind], BLUES);
if (shown.some((entry) => entry & 1)) addToLegend("from the goal", ORANGES);
addToLegend("not reached", [FLOOR]);
if (walls.includes(1)) addToLegend("wall", [WALL]);
document.title = find("h1").textContent = data.title;
find("#hint").textContent =
  kind === "table"
    ? "Click a cell, tap it twice or press Enter to start from it. Point at another, tap it or use the arrow keys to see a path."
    : "Play or drag to replay it. Point at a cell, or use the arrow keys on the board, to read it.";
find("#controls").hidden = kind === "table";
slider.max = String(lastFrame);
draw();
