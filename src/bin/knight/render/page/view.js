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

  /** Moves `place` to `pixel`, as far as the edges allow. @param {number} place @param {number} pixel */
  put(place, pixel) {
    const hidden = this.cells - this.room / this.scale;
    this.first = hidden < 0 ? hidden / 2 : clamp(place - (pixel - this.margin) / this.scale, 0, hidden);
  }
}

// The margins hold the names of the rows on the left, and those of the columns below.
const leftMargin = 14 + 8 * Math.max(rowName(0).length, rowName(height - 1).length);
export const [across, down] = [new Axis(width, leftMargin), new Axis(height, 8)];
const axes = [across, down];

const fittingSize = () => Math.min(LARGEST_CELL, across.room / width, down.room / height);

/** The side of a cell, unless it is stretched. */
export let cellSize = 0;

/** Keeps the point `around` still, or else the middle. @type {(size: number, around?: number[]) => void} */
export function zoomTo(size, around = axes.map((axis) => axis.margin + axis.room / 2)) {
  cellSize = clamp(size, fittingSize(), LARGEST_CELL);
  axes.forEach((axis, i) => {
    const place = axis.place(around[i]);
    axis.scale = Math.max(cellSize, THINNEST_BOARD / axis.cells);
    axis.put(place, around[i]);
  });
}

/** Moves the board by so many pixels. @type {(by: number[]) => void} */
export const pan = (by) => axes.forEach((axis, i) => axis.put(axis.place(0), by[i]));

/** A board that was shown whole stays so. @type {(canvas: HTMLElement) => void} */
export function resize(canvas) {
  const wasWhole = cellSize <= fittingSize();
  across.room = Math.max(1, canvas.clientWidth - across.margin - 12);
  down.room = Math.max(1, canvas.clientHeight - down.margin - 22);
  zoomTo(wasWhole ? 0 : cellSize, [across.margin, down.margin]);
}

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
