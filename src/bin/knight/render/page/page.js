// Holds the page's state, plays the replay, and keeps the board and the texts in step with both.
import { data, find, kind, nameOf, walls } from "./data.js";
import { followKeys } from "./keys.js";
import { writeHint, writeLegend } from "./legend.js";
import { READABLE_SIZE, canvas, paint } from "./paint.js";
import { followPointers } from "./pointers.js";
import { UNMARKED, lastFrame, sceneOf } from "./scenes.js";
import { clamp, hasPanned, isInView, resize, reveal, zoomTo } from "./view.js";

const MOST_SQUARES_LISTED = 401;

/** In frames a second. */
const SPEEDS = [1, 4, 15, 60, 250, 1000, 4000, 16000, 64000].filter((each) => each <= Math.max(15, lastFrame));

const slider = /** @type {HTMLInputElement} */ (find("#slider"));
const speed = /** @type {HTMLSelectElement} */ (find("#speed"));

/** @type {import("./scenes.js").State} */
const state = { frame: lastFrame, source: Math.max(0, walls.indexOf(0)), kept: -1, chosen: -1, cursor: -1, isPlaying: false };
let scene = sceneOf(state);

function listSquares() {
  const [count, command] = kind === "tour" ? [state.frame + 1, "tour"] : [scene.line.length, "path"];
  const isListed = count <= MOST_SQUARES_LISTED && count === scene.line.length;
  return isListed ? Array.from(scene.line, nameOf).join(" ") : `Its ${count} squares are too many to list here; knight ${command} prints them.`;
}

/** The texts that change with the frame or the cursor. */
const [readout, legend, list] = ["#readout", "#legend", "#squares"].map(find);

/**
 * A text keeps the most room that it has needed, so that nothing jumps back and forth around it. Nothing stands below
 * the list, so that keeps its room only where a shorter page would scroll buttons that are in view.
 */
function keepRoomOfTexts() {
  const holdsButtons = scrollY > 0 && find("#tools").getBoundingClientRect().bottom > 0;
  const rooms = [readout, legend, list].map((text) => `${text.getBoundingClientRect().height}px`);
  [readout.style.minHeight, legend.style.minHeight] = rooms;
  list.style.minHeight = holdsButtons ? rooms[2] : "";
}

/** A panel that was scrolled to a list goes back to the legend when the list is gone. */
function writeList() {
  const squares = listSquares();
  if (squares === "" && list.textContent !== "") find("footer").scrollTop = 0;
  list.textContent = squares;
}

function draw() {
  keepRoomOfTexts();
  const { cursor, isPlaying } = state;
  const about = [walls[cursor] ? "wall" : "", scene.about(cursor)].filter(Boolean).join(", ") || UNMARKED;
  for (const text of ["#status", "#cell"]) find(text).setAttribute("aria-live", isPlaying ? "off" : "polite");
  find("#status").textContent = scene.status;
  find("#cell").textContent = cursor < 0 ? "" : `${nameOf(cursor)}: ${about}`;
  writeList();
  find("#play").textContent = isPlaying ? "Pause" : "Play";
  slider.value = String(state.frame);
  // A table marks its chosen cell as the start or the goal.
  paint(scene, kind === "table" ? [cursor] : [state.chosen, cursor]);
  writeLegend(scene);
}

/** @type {(change: Partial<typeof state>) => void} */
function update(change) {
  Object.assign(state, change);
  state.frame = clamp(state.frame, 0, lastFrame);
  // Only a table's scene follows the cursor.
  if (kind === "table" || "frame" in change) scene = sceneOf(state);
  if (kind === "tour" && "frame" in change && !hasPanned) reveal(scene.active[0]);
  draw();
}

let animation = 0;

function togglePlaying() {
  cancelAnimationFrame(animation);
  if (state.isPlaying) return update({ isPlaying: false });
  let [position, then] = [state.frame === lastFrame ? 0 : state.frame, performance.now()];
  const tick = () => {
    if (!state.isPlaying) return;
    const now = performance.now();
    [position, then] = [position + ((now - then) / 1000) * Number(speed.value), now];
    if (Math.floor(position) !== state.frame) update({ frame: Math.floor(position), isPlaying: position < lastFrame });
    animation = requestAnimationFrame(tick);
  };
  update({ frame: position, isPlaying: lastFrame > 0 });
  tick();
}

const piece = () => (kind === "tour" ? scene.active[0] : -1);
const focus = () => [state.cursor, piece(), scene.start].find((cell) => cell >= 0) ?? 0;
const anchor = () => [isInView(state.cursor) ? state.cursor : -1, state.chosen, piece(), scene.start].find((cell) => cell >= 0) ?? 0;

/**
 * On its way to the panel the pointer crosses other cells. So off the board, at -1, the cursor goes back to the
 * chosen cell, if any.
 * @type {(cell: number, isChosen?: boolean) => void}
 */
function point(cell, isChosen) {
  const cursor = cell < 0 ? state.chosen : cell;
  if (isChosen) update({ cursor, chosen: cursor });
  else if (cursor !== state.cursor) update({ cursor });
}

/** @type {(cursor: number) => void} */
function choose(cursor) {
  const isStart = cursor === state.kept || cursor === state.source;
  update({ cursor, chosen: cursor, source: isStart ? cursor : state.source, kept: isStart ? -1 : cursor });
}

const board = { focus, anchor, point, choose, draw };
followPointers(board);
followKeys(board);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") update({ kept: -1 });
});
canvas.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (kind === "table") choose(focus());
  else togglePlaying();
});
find("#play").addEventListener("click", togglePlaying);
find("#back").addEventListener("click", () => update({ frame: state.frame - 1, isPlaying: false }));
find("#step").addEventListener("click", () => update({ frame: state.frame === lastFrame ? 0 : state.frame + 1, isPlaying: false }));
slider.addEventListener("input", () => update({ frame: slider.valueAsNumber, isPlaying: false }));
// On the way back from another page, a browser may restore the slider without telling the script.
addEventListener("pageshow", draw);

find("#title").textContent = data.title;
find("#choices").textContent = data.choices && ` (${data.choices})`;
document.title = find("h1").title = find("h1").textContent ?? "";
find("#controls").hidden = lastFrame === 0;
slider.max = String(lastFrame);
speed.append(...SPEEDS.map((each) => new Option(`${each}/s`, String(each))));
// The first speed plays it all in about 20 seconds or less.
speed.value = String(SPEEDS.find((each) => each >= Math.max(4, lastFrame / 20)));
writeHint();
resize(canvas, []);
if (kind === "table") zoomTo(READABLE_SIZE);
reveal(scene.start);
draw();
addEventListener("resize", () => {
  // At another width the texts wrap anew.
  for (const text of [readout, legend, list]) text.style.minHeight = "";
});
new ResizeObserver(() => {
  resize(canvas, kind === "table" ? [scene.start, ...scene.line] : [state.chosen, piece()]);
  draw();
}).observe(canvas);
