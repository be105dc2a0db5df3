// The legend and the instructions, which name only what the picture shows.
import { ACTIVE, BLUES, EARLIER, END, FLOOR, PATH, WALL, css, mix } from "./colours.js";
import { counted, find, kind, walls } from "./data.js";
import { drawn } from "./paint.js";
import { MARKED, UNMARKED, lastFrame } from "./scenes.js";

/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {number[]} colours One, or the two ends of a run.
 * @property {string} [shape]
 */

/** @type {(scale: import("./scenes.js").Scale) => Entry} */
function entryOfScale({ colours, origin, least, most, hasDetours }) {
  const range = least === most ? counted(most, "move") : `${least} to ${most} moves`;
  return { text: `${range} from the ${origin}${hasDetours ? ", not always the fewest" : ""}`, colours: [colours[least], colours[most]] };
}

/** A tour's line may hold only its latest moves. @type {(scene: import("./scenes.js").Scene) => string} */
function nameOfLine({ line, start }) {
  if (kind !== "tour") return "path";
  return line[0] === start ? "tour" : `latest ${line.length - 1} moves`;
}

/** @type {(scene: import("./scenes.js").Scene) => Entry[]} */
function entriesOf(scene) {
  /** @type {Entry[]} */
  const marks = [{ text: "start", colours: [END], shape: "ring" }];
  if (scene.goal !== undefined) marks.push({ text: "goal", colours: [END], shape: "diamond" });
  if (scene.line.length > 1) marks.push({ text: nameOfLine(scene), colours: [PATH], shape: "line" });

  const shown = { active: false, earlier: false, wall: false };
  for (let cell = 0; cell < walls.length; cell++) {
    const colour = walls[cell] ? WALL : scene.colour(cell);
    shown.active ||= colour === ACTIVE;
    shown.earlier ||= colour === EARLIER;
    shown.wall ||= colour === WALL;
  }
  const grounds = scene.scales.map(entryOfScale);
  if (shown.active) grounds.push({ text: kind === "tour" ? "the piece" : "being expanded", colours: [ACTIVE] });
  if (shown.earlier) grounds.push({ text: "earlier stage", colours: [EARLIER] });
  if (shown.wall) grounds.push({ text: "wall", colours: [WALL] });
  return [...marks, ...grounds];
}

/** @type {(entry: Entry) => HTMLElement} */
function itemOf({ text, colours, shape = "shade" }) {
  const [item, swatch] = [document.createElement("li"), document.createElement("span")];
  const [first, last = first] = colours.map(css);
  swatch.className = shape;
  swatch.style.cssText = `--first: ${first}; --last: ${last}`;
  item.append(swatch, text);
  return item;
}

/** Finding a scene's entries takes a look at every cell, so they are kept while only the view moves. @type {WeakMap<object, Entry[]>} */
const entriesByScene = new WeakMap();

/** To be called once the scene has been painted. @type {(scene: import("./scenes.js").Scene) => void} */
export function writeLegend(scene) {
  const ofScene = entriesByScene.get(scene) ?? entriesOf(scene);
  entriesByScene.set(scene, ofScene);
  const entries = [...ofScene];
  if (drawn.floor) entries.push({ text: UNMARKED, colours: [FLOOR] });
  if (drawn.partlyReached) entries.push({ text: `tiny cells, partly ${MARKED}`, colours: BLUES.map((blue) => mix(blue, EARLIER, 0.5)) });
  find("#legend").replaceChildren(...entries.map(itemOf));
}

export function writeHint() {
  const playing = lastFrame > 0 ? " Enter plays and pauses." : "";
  const use = kind === "table" ? "Click, tap or press Enter to keep its path. Esc lets that go." : `Click or tap to keep it.${playing}`;
  find("#hint").textContent = `Point at a cell, or use the arrow keys, Home and End on the board, to read it. ${use}
    Zoom with the wheel, two fingers, or + and −; 0 fits the board. Pan by dragging, or with Shift and an arrow key.`;
}
