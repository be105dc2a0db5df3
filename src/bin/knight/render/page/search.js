// What a search has done by each frame of its replay.
import { counted, data, decode, kind, walls } from "./data.js";

export const [ends, path, ways] = [data.ends, data.path, data.ways].map((text) => decode(text));
const [marked, detours] = [data.marked, data.detours].map((text) => decode(text));
export const frameEnds = decode(data.frameEnds);
const [expansions, stageOf] = [data.expanded, data.stageOf].map((text) => decode(text));

/** A cell's mark is one of these, or else its place in the list of marks. */
export const [UNSEEN, OF_AN_EARLIER_STAGE] = [-1, -2];

/**
 * @typedef {object} Progress
 * @property {Int32Array} markOf For each cell, the mark with the fewest moves that this stage has given it.
 * @property {number} cells How many cells have been expanded, by any stage and however often.
 * @property {Float64Array} active The cells that this frame expands.
 */

/** @type {(frame: number) => Progress} */
export function progressAt(frame) {
  const stageStart = frameEnds[stageOf.indexOf(stageOf[frame]) - 1] ?? 0;
  const markOf = new Int32Array(walls.length).fill(UNSEEN);
  let cells = 0;
  for (let mark = 0; mark < frameEnds[frame]; mark++) {
    const cell = marked[mark];
    if (markOf[cell] === UNSEEN) cells++;
    if (mark < stageStart) markOf[cell] = OF_AN_EARLIER_STAGE;
    else if (markOf[cell] < 0 || movesOf(mark) < movesOf(markOf[cell])) markOf[cell] = mark;
  }
  return { markOf, cells, active: marked.subarray(frameEnds[frame - 1] ?? 0, frameEnds[frame]) };
}

/** @type {(mark: number) => number} */
export const movesOf = (mark) => ways[mark] >> 1;

/** @type {(mark: number) => boolean} */
export const isFromGoal = (mark) => ways[mark] % 2 === 1;

/** @type {(mark: number) => boolean} */
export const isDetour = (mark) => detours[mark] === 1;

/** A count is that of the cells in colour, and of a start that is drawn as a wall. */
const wallAtStart = walls[ends[0]] ? ", counting the wall at the start" : "";

/** @type {(frame: number, cells: number) => string} */
function describeWork(frame, cells) {
  const repeats = expansions[frame] > cells ? `, ${expansions[frame]} times in all` : "";
  const stage = data.stages?.[stageOf[frame] - 1];
  return `${counted(cells, "cell")} expanded${wallAtStart}${repeats}.${stage ? ` Stage: ${stage}.` : ""}`;
}

/** @type {(progress: Progress) => string} */
function describeField({ markOf, cells }) {
  const farthest = ways.reduce((most, _, mark) => Math.max(most, movesOf(mark)), 0);
  const result = `${counted(cells, "cell")} reached${wallAtStart}. The greatest distance is ${farthest}.`;
  let [open, missed] = [0, 0];
  walls.forEach((isWall, cell) => {
    if (!isWall) open++;
    if (!isWall && markOf[cell] === UNSEEN) missed++;
  });
  if (missed === 0) return result;
  return `${result} ${missed} of ${counted(open, open < walls.length ? "open cell" : "cell")} ${missed === 1 ? "has" : "have"} no way.`;
}

/** @type {(frame: number, progress: Progress) => string} */
export function describeSearch(frame, progress) {
  const work = describeWork(frame, progress.cells);
  if (frame < frameEnds.length - 1) return work;
  if (kind === "field") return describeField(progress);
  if (data.gaveUp) return `The search gave up: its budget is spent. ${work}`;
  const result = path.length > 0 ? `A path of ${counted(path.length - 1, "move")}` : "There is no path";
  return `${result}. ${data.whyNoSearch ? `No search ran: ${data.whyNoSearch}.` : work}`;
}
