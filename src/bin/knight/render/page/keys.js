// Turns the mouse, fingers, keys and the buttons under the board into moves of the view and the cursor.
import { cellAt, find, height, placeOf, width } from "./data.js";
import { canvas } from "./paint.js";
import { across, cellSize, cellUnder, clamp, down, isInView, middleInView, middleOf, pan, reveal, zoomTo } from "./view.js";

/**
 * @typedef {object} Board
 * @property {() => number} focus The cell that keys act on.
 * @property {() => number} chosen The cell that buttons zoom to, or -1. A mouse moves the focus on its way to them.
 * @property {(cell: number, isChosen?: boolean) => void} point
 * @property {(cell: number) => void} choose
 * @property {() => void} draw
 */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-width, 0], End: [width, 0] };

/** A factor of 0 shows the whole board. @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };

/** A press that strays by fewer pixels than this is a click. */
const SLACK = 6;

/** Whether the user has moved the view since it last showed the whole board. */
export let hasPanned = false;

/** @type {(event: MouseEvent) => number[]} */
const pointOf = (event) => [event.offsetX, event.offsetY];

/** @type {(a: number[], b: number[]) => number} */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(board: Board) => void} */
function followPointers(board) {
  /** Where each pressed pointer last moved the board. @type {Map<number, number[]>} */
  const pressed = new Map();
  let isDrag = false;
  canvas.addEventListener("pointerdown", (event) => {
    // A context menu swallows the release of its button.
    if (event.button !== 0 || event.ctrlKey) return;
    canvas.setPointerCapture(event.pointerId);
    isDrag = pressed.set(event.pointerId, pointOf(event)).size > 1;
  });
  canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), pointOf(event)];
    if (!before) return board.point(cellUnder(now));
    isDrag ||= apart(before, now) >= SLACK;
    if (!isDrag) return;
    const other = [...pressed.values()].find((point) => point !== before);
    if (other) zoomTo((cellSize * apart(now, other)) / Math.max(1, apart(before, other)), other);
    else pan([now[0] - before[0], now[1] - before[1]]);
    hasPanned ||= !other;
    pressed.set(event.pointerId, now);
    board.draw();
  });
  canvas.addEventListener("click", (event) => {
    if (!isDrag && cellUnder(pointOf(event)) >= 0) board.choose(cellUnder(pointOf(event)));
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    pan([-event.deltaX, 0]);
    hasPanned ||= Math.abs(event.deltaX) > Math.abs(event.deltaY);
    // A touchpad's pinch comes with the Ctrl key, in much smaller steps.
    zoomTo(cellSize * 2 ** (-(event.ctrlKey ? clamp(3 * event.deltaY, -200, 200) : event.deltaY) / 200), pointOf(event));
    board.point(cellUnder(pointOf(event)));
    board.draw();
  });
}

/** Pans, or zooms to `cell` if that is in view, as `key` says. @type {(key: string, cell: number, board: Board) => void} */
function moveView(key, cell, board) {
  const [arrow, factor] = [ARROWS[key], ZOOMS[key] ?? 1];
  hasPanned = factor > 0 && (hasPanned || Boolean(arrow));
  if (arrow) {
    pan([(-arrow[0] * across.room) / 2, (-arrow[1] * down.room) / 2]);
  } else if (isInView(cell)) {
    zoomTo(cellSize * factor, middleOf(cell));
    reveal(cell);
  } else {
    zoomTo(cellSize * factor);
  }
  board.draw();
}

/** @type {(board: Board) => void} */
export function listen(board) {
  followPointers(board);
  for (const button of find("#view").querySelectorAll("button")) button.addEventListener("click", () => moveView(button.value, board.chosen(), board));
  addEventListener("keydown", (event) => {
    // Those are the browser's own shortcuts, such as Alt+Left to go back.
    if (event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    const arrow = event.target === canvas ? ARROWS[event.key] : undefined;
    if (event.key in ZOOMS || (arrow && event.shiftKey)) {
      moveView(event.key, board.focus(), board);
    } else if (arrow) {
      // A cursor that has been panned out of view comes back in the middle.
      const [column, row] = isInView(board.focus()) ? placeOf(board.focus()) : middleInView().map(Math.floor);
      const cell = cellAt(clamp(column + arrow[0], 0, width - 1), clamp(row + arrow[1], 0, height - 1));
      hasPanned ||= !isInView(cell);
      reveal(cell);
      board.point(cell, true);
    } else {
      return;
    }
    event.preventDefault();
  });
}
