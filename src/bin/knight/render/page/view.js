// Which part of the board the canvas shows, and how large. Lengths are in CSS pixels.
import { cellAt, height, placeOf, rowName, width } from "./data.js";

const LARGEST_CELL = 80;

/** A long, thin board is stretched to this thickness. */
const THINNEST_BOARD = 24;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** One direction of the view. A place is counted in cells from the board's left or top edge. */
class Axis {
  /** The canvas's room for the board, the pixels of a cell, and the place where the room begins. */
  room = 1;
  scale = 1;
  first = 0;
  /** The pixels left blank on either side of the whole board. A zoom may keep as many. */
  blank = 0;

  /** @param {number} cells @param {number} margin */
  constructor(cells, margin) {
    this.cells = cells;
    this.margin = margin;
  }

  /** @type {(place: number) => number} */
  pixel = (place) => this.margin + (place - this.first) * this.scale;

  /** @type {(pixel: number) => number} */
  place = (pixel) => this.first + (pixel - this.margin) / this.scale;

  /** The first place in view, and the last. */
  shown = () => [Math.max(0, this.first), Math.min(this.cells, this.first + this.room / this.scale)];

  isWhole = () => this.shown()[1] - this.shown()[0] > this.cells - 0.01;

  /** A scroll bar is as long as the room, and stands for the whole board. @type {(place: number) => number} */
  pixelOnBar = (place) => this.margin + (this.room * place) / this.cells;

  /** The first and the last pixel of the bar's thumb, which stands for the part in view. */
  thumb = () => this.shown().map(this.pixelOnBar);

  /** Moves `place` to `pixel`, as far as the edges allow. @param {number} place @param {number} pixel */
  put(place, pixel) {
    const last = this.cells - (this.room - this.blank) / this.scale;
    this.first = clamp(place - (pixel - this.margin) / this.scale, -this.blank / this.scale, last);
  }
}

// The margins hold the names of the rows on the left, and those of the columns below.
const leftMargin = 14 + 8 * Math.max(rowName(0).length, rowName(height - 1).length);
export const [across, down] = [new Axis(width, leftMargin), new Axis(height, 8)];
export const axes = [across, down];

const fittingSize = () => Math.min(LARGEST_CELL, across.room / width, down.room / height);

/** The side of a cell, unless it is stretched. */
export let cellSize = 0;

/** Whether the user has moved the view since it last showed the whole board. */
export let hasPanned = false;

const showsWholeBoard = () => axes.every((axis) => axis.isWhole());

/** Keeps the point `around` still, or else the middle. @type {(size: number, around?: number[]) => void} */
export function zoomTo(size, around = axes.map((axis) => axis.margin + axis.room / 2)) {
  cellSize = clamp(size, fittingSize(), LARGEST_CELL);
  axes.forEach((axis, i) => {
    const place = axis.place(around[i]);
    axis.scale = Math.max(cellSize, THINNEST_BOARD / axis.cells);
    axis.blank = Math.max(0, axis.room - Math.max(fittingSize() * axis.cells, THINNEST_BOARD)) / 2;
    axis.put(place, around[i]);
  });
  if (showsWholeBoard()) hasPanned = false;
}

/** Moves the board by so many pixels, but not in a direction in which all of it is in view. @type {(by: number[]) => void} */
export function pan(by) {
  axes.forEach((axis, i) => {
    if (!axis.isWhole()) axis.put(axis.place(0), by[i]);
  });
}

/** Lets `move` move the view for the user. It counts as a pan only if the board has moved. @type {(move: () => void) => void} */
export function panByUser(move) {
  const before = axes.map((axis) => axis.pixel(0));
  move();
  hasPanned ||= axes.some((axis, i) => Math.abs(axis.pixel(0) - before[i]) > 0.01);
}

/** For a drag that turns out to be the start of a pinch. @type {(value: boolean) => void} */
export function setPanned(value) {
  hasPanned = value;
}

const currentView = () => ({ cellSize, axes: axes.map(({ room, scale, first, blank }) => ({ room, scale, first, blank })) });

/** The view before the window changed, and the one that this led to. */
let [viewBeforeResize, viewAfterResize] = [currentView(), currentView()];

/** The side of a cell that the user last chose, or 0 for the whole board, and the rooms that they chose it for. */
let ownZoom = { size: 0, rooms: [1, 1] };

/**
 * Fits the view to the canvas. While the user leaves it alone, each size starts from the view that
 * they last had. So a phone that is turned and turned back shows what it did.
 * @type {(canvas: HTMLElement, cells: number[]) => void}
 */
export function resize(canvas, cells) {
  if (cellSize !== viewAfterResize.cellSize) ownZoom = { size: cellSize <= fittingSize() ? 0 : cellSize, rooms: axes.map((axis) => axis.room) };
  if (JSON.stringify(currentView()) !== JSON.stringify(viewAfterResize)) viewBeforeResize = currentView();
  cellSize = viewBeforeResize.cellSize;
  axes.forEach((axis, i) => Object.assign(axis, viewBeforeResize.axes[i]));
  const rooms = [canvas.clientWidth - across.margin - 12, canvas.clientHeight - down.margin - 22].map((room) => Math.max(1, room));
  const wasPanned = hasPanned;
  if (axes.some((axis, i) => axis.room !== rooms[i])) fitRooms(rooms, cells);
  hasPanned = wasPanned && !showsWholeBoard();
  viewAfterResize = currentView();
}

/** A whole board stays whole. Otherwise its middle stays, and `cells` stay in view. @type {(rooms: number[], cells: number[]) => void} */
function fitRooms(rooms, cells) {
  const [held, middle] = [cells.filter(isInView), middleInView()];
  axes.forEach((axis, i) => (axis.room = rooms[i]));
  const places = axes.map((_, i) => held.map((cell) => placeOf(cell)[i]));
  const fits = places.map((each, i) => axes[i].room / Math.max(1, 1 + Math.max(...each) - Math.min(...each)));
  // Where the page has chosen a smaller size, the user's own comes back as the room for it does.
  const least = cellSize < ownZoom.size ? ownZoom.size * Math.min(1, ...rooms.map((room, i) => room / ownZoom.rooms[i])) : 0;
  zoomTo(Math.max(least, Math.min(ownZoom.size, cellSize, ...fits)));
  axes.forEach((axis, i) => axis.put(middle[i], axis.margin + axis.room / 2));
  held.forEach(reveal);
}

export const middleInView = () => axes.map((axis) => (axis.shown()[0] + axis.shown()[1]) / 2);

/** @type {(cell: number) => boolean} */
export const isInView = (cell) => cell >= 0 && cellUnder(middleOf(cell)) >= 0;

/** @type {(cell: number) => [number, number]} */
export function middleOf(cell) {
  const [column, row] = placeOf(cell);
  return [across.pixel(column + 0.5), down.pixel(row + 0.5)];
}

/** Pans no more than it takes to show `cell`. @type {(cell: number) => void} */
export function reveal(cell) {
  const middle = middleOf(cell);
  pan(axes.map(({ margin, room, scale }, i) => clamp(middle[i], margin + scale / 2, margin + room - scale / 2) - middle[i]));
}

/** The cell under a point, or -1. @type {(point: number[]) => number} */
export function cellUnder(point) {
  const places = axes.map((axis, i) => axis.place(point[i]));
  const isShown = axes.every((axis, i) => axis.shown()[0] <= places[i] && places[i] < axis.shown()[1]);
  return isShown ? cellAt(Math.floor(places[0]), Math.floor(places[1])) : -1;
}
