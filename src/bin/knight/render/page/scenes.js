// What each kind of page shows at one moment.
import { ACTIVE, BLUES, EARLIER, ORANGES, shades } from "./colours.js";
import { data, decode, height, kind, nameOf, walls, width } from "./data.js";

/**
 * A cell of -1 is none.
 * @typedef {object} State
 * @property {number} frame
 * @property {number} source Where a table's paths start.
 * @property {number} kept Where a table's path ends, wherever the cursor is.
 * @property {number} chosen The cell that was last clicked, or moved to by a key.
 * @property {number} cursor
 * @property {boolean} isPlaying
 */

/**
 * @typedef {object} Scene
 * @property {(cell: number) => number | undefined} colour
 * @property {(cell: number) => number | undefined} label
 * @property {(cell: number) => string | undefined} about
 * @property {ArrayLike<number> & Iterable<number>} line
 * @property {ArrayLike<number> & Iterable<number>} active The cells that are being expanded.
 * @property {number} start
 * @property {number} [goal]
 * @property {string} status
 */

export const [ends, path, marked, ways] = [data.ends, data.path, data.marked, data.ways].map((text) => decode(text));
const [frameEnds, expanded, stageOf] = [data.frameEnds, data.expanded, data.stageOf].map((text) => decode(text));
const [distances, lastMoves] = [data.distances, data.lastMoves].map((text) => decode(text));

/** @type {(numbers: Float64Array) => number} */
const largest = (numbers) => numbers.reduce((most, number) => Math.max(most, number), 0);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const lastFrame = Math.max(0, (kind === "tour" ? path : frameEnds).length - 1);
export const mostMoves = Math.max(path.length - 1, largest(ways) >> 1, largest(distances) - 1);
const ramps = [shades(BLUES, mostMoves), shades(ORANGES, mostMoves)];

/** For each cell, the first move of the path that lands on it. */
const visits = new Float64Array(walls.length).fill(Infinity);
path.forEach((cell, move) => (visits[cell] = Math.min(visits[cell], move)));

/** @type {(state: State) => Scene} */
function tableScene({ source, kept, cursor }) {
  const row = distances.subarray(source * walls.length, (source + 1) * walls.length);
  const [goal, blues] = [kept < 0 ? cursor : kept, shades(BLUES, largest(row) - 1)];
  const line = row[goal] > 0 ? [goal] : [];
  while (line.length > 0 && line[0] !== source) {
    line.unshift(line[0] - (data.offsets ?? [])[lastMoves[source * walls.length + line[0]]]);
  }
  const way = goal < 0 ? "" : ` to ${nameOf(goal)}: ${line.length > 0 ? counted(line.length - 1, "move") : "no way"}`;
  const next = kept < 0 ? "Choose a cell once to keep its path, twice to start there." : `Choose ${nameOf(kept)} again to start from it.`;
  return {
    colour: (cell) => (row[cell] > 0 ? blues[row[cell] - 1] : undefined),
    label: (cell) => (row[cell] > 0 ? row[cell] - 1 : undefined),
    about: (cell) => (row[cell] > 0 ? `${counted(row[cell] - 1, "move")} from the start` : undefined),
    line,
    active: [],
    start: source,
    goal: goal < 0 || goal === source ? undefined : goal,
    status: `From ${nameOf(source)}${way}. ${next}`,
  };
}

/** @type {(frame: number) => string} */
function searchStatus(frame) {
  const stage = data.stages?.[stageOf[frame] - 1];
  const work = `${counted(expanded[frame], "cell")} expanded.${stage ? ` Stage: ${stage}.` : ""}`;
  if (frame < lastFrame) return work;
  if (kind === "field") return `${counted(marked.length, "cell")} reached. The greatest distance is ${mostMoves}.`;
  if (data.gaveUp) return `The search gave up: its budget is spent. ${work}`;
  const result = path.length > 0 ? `A path of ${counted(path.length - 1, "move")}` : "There is no path";
  return `${result}. ${data.whyNoSearch ? `No search ran: ${data.whyNoSearch}.` : work}`;
}

/** A cell that waits in the queue of a search has been reached, but has no mark yet. */
export const UNMARKED = kind === "path" ? "not expanded" : "not reached";

const [UNSEEN, OF_AN_EARLIER_STAGE] = [-1, -2];

/** @type {(state: State) => Scene} */
function searchScene({ frame }) {
  const stageStart = frameEnds[stageOf.indexOf(stageOf[frame]) - 1] ?? 0;
  const [wayTo, isActive] = [new Int32Array(walls.length).fill(UNSEEN), new Uint8Array(walls.length)];
  for (let mark = 0; mark < frameEnds[frame]; mark++) {
    const cell = marked[mark];
    if (mark < stageStart) wayTo[cell] = OF_AN_EARLIER_STAGE;
    else if (wayTo[cell] < 0 || ways[mark] < wayTo[cell]) wayTo[cell] = ways[mark];
  }
  const [line, active] = frame === lastFrame ? [path, []] : [[], marked.subarray(frameEnds[frame - 1] ?? 0, frameEnds[frame])];
  wayTo[ends[0]] = 0;
  line.forEach((cell, move) => (wayTo[cell] = 2 * move));
  active.forEach((cell) => (isActive[cell] = 1));
  return {
    colour(cell) {
      const way = wayTo[cell];
      if (way < 0) return way === UNSEEN ? undefined : EARLIER;
      return isActive[cell] ? ACTIVE : ramps[way & 1][way >> 1];
    },
    label: (cell) => (wayTo[cell] < 0 ? undefined : wayTo[cell] >> 1),
    about(cell) {
      const way = wayTo[cell];
      if (way < 0) return way === UNSEEN ? undefined : "expanded by an earlier stage";
      const doubt = data.mayDetour && visits[cell] !== way / 2 ? ", perhaps not the fewest" : "";
      return `reached in ${counted(way >> 1, "move")} from the ${way & 1 ? "goal" : "start"}${doubt}${isActive[cell] ? ", being expanded" : ""}`;
    },
    line,
    active,
    start: ends[0],
    goal: ends[1],
    status: searchStatus(frame),
  };
}

/** The line of a large tour would hide the board, so it holds only the latest moves. */
export const tail = path.length <= 401 ? Infinity : Math.min(2000, 2 * Math.max(width, height));

/** @type {(state: State) => Scene} */
function tourScene({ frame }) {
  return {
    colour: (cell) => (cell === path[frame] ? ACTIVE : visits[cell] <= frame ? ramps[0][visits[cell]] : undefined),
    label: (cell) => (visits[cell] <= frame ? visits[cell] : undefined),
    about: (cell) => (visits[cell] <= frame ? `move ${visits[cell]}` : undefined),
    line: path.subarray(Math.max(0, frame - tail), frame + 1),
    active: [path[frame]],
    start: path[0],
    status: `Move ${frame} of ${lastFrame}: ${nameOf(path[frame])}`,
  };
}

export const sceneOf = { table: tableScene, path: searchScene, field: searchScene, tour: tourScene }[kind];
