// What the command has computed. Cells are numbered row by row.

/**
 * A list of numbers is a string that `decode` reads. Each kind of page has only some of the members.
 * @typedef {object} Data
 * @property {"table" | "path" | "field" | "tour"} kind
 * @property {string} title
 * @property {string} choices The search and the piece.
 * @property {number} width
 * @property {number} height
 * @property {boolean} letters
 * @property {number} origin
 * @property {boolean} isMap Whether row 0 is at the top.
 * @property {string} [walls]
 * @property {string} [ends]
 * @property {string} [path]
 * @property {string} [marked] The cells that each frame expands, one frame after another.
 * @property {string} [ways] For each of those, twice its moves, plus 1 if they lead to the goal.
 * @property {string} [detours] For each of those, 1 if fewer moves would do. Without any such mark it is left out.
 * @property {string} [frameEnds] For each frame, where its marks end.
 * @property {string} [expanded] For each frame, the cells expanded so far.
 * @property {string} [stageOf] For each frame, its place in `stages`, counted from 1.
 * @property {string[]} [stages] The searches that the default strategy has tried.
 * @property {string} [whyNoSearch]
 * @property {boolean} [gaveUp]
 * @property {string} [distances] For each pair, one more than its distance, or 0.
 * @property {string} [lastMoves] For each pair, the place in `offsets` of its path's last move.
 * @property {number[]} [offsets]
 */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+_";

export function decode(text = "1") {
  const size = DIGITS.indexOf(text[0]);
  const numbers = new Float64Array((text.length - 1) / size);
  for (let i = 1; i < text.length; i++) {
    const place = Math.floor((i - 1) / size);
    numbers[place] = 64 * numbers[place] + DIGITS.indexOf(text[i]);
  }
  return numbers;
}

/** @type {(selector: string) => HTMLElement} */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Data} */
export const data = JSON.parse(find("#data").textContent ?? "");
export const { kind, width, height } = data;
export const walls = data.walls ? decode(data.walls) : new Float64Array(width * height);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The row from the top of a `y`, and the reverse. @type {(row: number) => number} */
const flip = (row) => (data.isMap ? row : height - 1 - row);

/** @type {(column: number, row: number) => number} */
export const cellAt = (column, row) => flip(row) * width + column;

/** A cell's column, and its row from the top. @type {(cell: number) => [number, number]} */
export const placeOf = (cell) => [cell % width, flip(Math.floor(cell / width))];

/** @type {(column: number) => string} */
export const columnName = (column) => (data.letters ? String.fromCharCode(97 + column) : String(column + data.origin));

/** @type {(row: number) => string} */
export const rowName = (row) => String(flip(row) + (data.letters ? 1 : data.origin));

/** @type {(cell: number) => string} */
export const nameOf = (cell) => [columnName(placeOf(cell)[0]), rowName(placeOf(cell)[1])].join(data.letters ? "" : ",");
