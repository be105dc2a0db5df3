// The legend and the instructions, which name only what this page can show.
import { ACTIVE, BLUES, EARLIER, END, FLOOR, ORANGES, PATH, WALL, css, mix } from "./colours.js";
import { data, find, height, kind, walls, width } from "./data.js";
import { UNMARKED, lastFrame, mostMoves, path, tail, ways } from "./scenes.js";

/** @type {(text: string, colours: number[], shape?: string) => void} */
function addToLegend(text, colours, shape = "shade") {
  const [item, swatch] = [document.createElement("li"), document.createElement("span")];
  const [first, last = first] = colours.map(css);
  swatch.className = shape;
  swatch.style.cssText = `--first: ${first}; --last: ${last}`;
  item.append(swatch, text);
  find("#legend").append(item);
}

export function explain() {
  const isTour = kind === "tour";
  addToLegend("start", [END], "ring");
  if (kind === "path" || kind === "table") addToLegend("goal", [END], "diamond");
  if (path.length > 1 || kind === "table") addToLegend(!isTour ? "path" : tail < Infinity ? `latest ${tail} moves` : "tour", [PATH], "line");
  const moves = `${kind === "table" ? "" : `0 to ${mostMoves} `}moves from the`;
  addToLegend(isTour ? "early to late" : `${moves} start${data.mayDetour ? ", not always the fewest" : ""}`, BLUES);
  if (ways.some((way) => way & 1)) addToLegend(`${moves} goal`, ORANGES);
  if (lastFrame > 0) addToLegend(isTour ? "the piece" : "being expanded", [ACTIVE]);
  if (data.stages?.[1]) addToLegend("earlier stage", [EARLIER]);
  addToLegend(UNMARKED, [FLOOR]);
  if (Math.max(width, height) > 200) addToLegend("tiny cells, partly reached", [mix(BLUES[1], EARLIER, 0.5)]);
  if (walls.includes(1)) addToLegend("wall", [WALL]);

  const use = kind === "table" ? "Click, tap or press Enter to choose it. Esc lets a kept path go." : lastFrame > 0 ? "Enter plays and pauses." : "";
  find("#hint").textContent = `Point at a cell, or use the arrow keys, Home and End on the board, to read it. ${use}
    Zoom with the wheel, two fingers, or + − 0. Pan by dragging, or with Shift and an arrow key.`;
}
