// What each kind of page shows at one moment.
import { ACTIVE, BLUES, EARLIER, ORANGES, shades } from "./colours.js";
import { counted, data, decode, height, kind, nameOf, walls, width } from "./data.js";
import { OF_AN_EARLIER_STAGE, UNSEEN, describeSearch, ends, frameEnds, isDetour, isFromGoal, movesOf, path, progressAt, ways } from "./search.js";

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
 * The part of a run of colours that a scene uses.
 * @typedef {object} Scale
 * @property {Uint32Array} colours One for each number of moves.
 * @property {string} origin What the moves are counted from.
 * @property {number} least
 * @property {number} most
 * @property {boolean} hasDetours Whether some cell shows more moves than it needs.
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
 * @property {Scale[]} scales
 * @property {string} status
 */

const [distances, lastMoves] = [data.distances, data.lastMoves].map((text) => decode(text));

/** @type {(numbers: Float64Array) => number} */
const largest = (numbers) => numbers.reduce((most, number) => Math.max(most, number), 0);

export const lastFrame = Math.max(0, (kind === "tour" ? path : frameEnds).length - 1);
export const mostMoves = Math.max(path.length - 1, largest(ways) >> 1, largest(distances) - 1);
const ramps = [shades(BLUES, mostMoves), shades(ORANGES, mostMoves)];

/** For each cell, the first move of the path that lands on it. */
const visits = new Float64Array(walls.length).fill(Infinity);
path.forEach((cell, move) => (visits[cell] = Math.min(visits[cell], move)));

/**
 * The scale of the open cells to which `movesAt` gives a number, or none if there is no such cell.
 * @param {Uint32Array} colours
 * @param {string} origin
 * @param {(cell: number) => number | undefined} movesAt
 * @param {(cell: number) => boolean} isDetourAt
 * @returns {Scale[]}
 */
function scaleOf(colours, origin, movesAt, isDetourAt = () => false) {
  const scale = { colours, origin, least: Infinity, most: -1, hasDetours: false };
  for (let cell = 0; cell < walls.length; cell++) {
    const moves = walls[cell] ? undefined : movesAt(cell);
    if (moves === undefined) continue;
    scale.least = Math.min(scale.least, moves);
    scale.most = Math.max(scale.most, moves);
    scale.hasDetours ||= isDetourAt(cell);
  }
  return scale.most < 0 ? [] : [scale];
}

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
    scales: scaleOf(blues, "start", (cell) => (row[cell] > 0 ? row[cell] - 1 : undefined)),
    status: `From ${nameOf(source)}${way}. ${next}`,
  };
}

/** A cell that waits in the queue of a search has been reached, but has no mark yet. */
export const MARKED = kind === "path" ? "expanded" : "reached";
export const UNMARKED = `not ${MARKED}`;

/** Only a cell that has been expanded has a colour, so that the colours agree with the count. @type {(state: State) => Scene} */
function searchScene({ frame }) {
  const progress = progressAt(frame);
  const { markOf, active } = progress;
  const line = frame === lastFrame ? path : [];
  const isActive = new Uint8Array(walls.length);
  active.forEach((cell) => (isActive[cell] = 1));

  // The cells of the path count from the start, whichever end they were reached from.
  /** @type {(cell: number) => boolean} */
  const isOnPath = (cell) => visits[cell] < line.length || cell === ends[0];
  /** @type {(cell: number) => number | undefined} */
  function movesTo(cell) {
    if (isOnPath(cell)) return cell === ends[0] ? 0 : visits[cell];
    return markOf[cell] < 0 ? undefined : movesOf(markOf[cell]);
  }
  /** @type {(cell: number) => boolean} */
  const countsFromGoal = (cell) => !isOnPath(cell) && isFromGoal(markOf[cell]);
  /** @type {(cell: number) => boolean} */
  const showsDetour = (cell) => !isOnPath(cell) && isDetour(markOf[cell]);
  /** @type {(fromGoal: boolean) => (cell: number) => number | undefined} */
  const shadedMoves = (fromGoal) => (cell) => (markOf[cell] >= 0 && !isActive[cell] && countsFromGoal(cell) === fromGoal ? movesTo(cell) : undefined);

  return {
    colour(cell) {
      if (markOf[cell] === UNSEEN) return undefined;
      if (markOf[cell] === OF_AN_EARLIER_STAGE) return EARLIER;
      return isActive[cell] ? ACTIVE : ramps[Number(countsFromGoal(cell))][movesTo(cell) ?? 0];
    },
    label: movesTo,
    about(cell) {
      const moves = movesTo(cell);
      if (moves === undefined) return markOf[cell] === UNSEEN ? undefined : "expanded by an earlier stage";
      const way = `reached in ${counted(moves, "move")} from the ${countsFromGoal(cell) ? "goal" : "start"}`;
      return `${way}${showsDetour(cell) ? ", not the fewest" : ""}${isActive[cell] ? ", being expanded" : ""}`;
    },
    line,
    active,
    start: ends[0],
    goal: ends[1],
    scales: [...scaleOf(ramps[0], "start", shadedMoves(false), showsDetour), ...scaleOf(ramps[1], "goal", shadedMoves(true), showsDetour)],
    status: describeSearch(frame, progress),
  };
}

/** The line of a large tour would hide the board, so it holds only the latest moves. */
const tail = path.length <= 401 ? Infinity : Math.min(2000, 2 * Math.max(width, height));

/** @type {(state: State) => Scene} */
function tourScene({ frame }) {
  return {
    colour: (cell) => (cell === path[frame] ? ACTIVE : visits[cell] <= frame ? ramps[0][visits[cell]] : undefined),
    label: (cell) => (visits[cell] <= frame ? visits[cell] : undefined),
    about: (cell) => (visits[cell] <= frame ? `move ${visits[cell]}` : undefined),
    line: path.subarray(Math.max(0, frame - tail), frame + 1),
    active: [path[frame]],
    start: path[0],
    scales: scaleOf(ramps[0], "start", (cell) => (visits[cell] <= frame && cell !== path[frame] ? visits[cell] : undefined)),
    status: `Move ${frame} of ${lastFrame}: ${nameOf(path[frame])}`,
  };
}

export const sceneOf = { table: tableScene, path: searchScene, field: searchScene, tour: tourScene }[kind];
