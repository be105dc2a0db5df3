// Turns keys and the buttons under the board into moves of the view and the cursor.
import { cellAt, find, height, placeOf, width } from "./data.js";
import { canvas } from "./paint.js";
import { across, cellSize, clamp, down, isInView, middleInView, middleOf, pan, panByUser, reveal, zoomTo } from "./view.js";

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-width, 0], End: [width, 0] };

/** A factor of 0 shows the whole board. @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };

/** Pans, or zooms on the board's anchor if that is in view, as `key` says. @type {(key: string, board: import("./pointers.js").Board) => void} */
function moveView(key, board) {
  const [arrow, factor, cell] = [ARROWS[key], ZOOMS[key] ?? 1, board.anchor()];
  if (arrow) {
    panByUser(() => pan([(-arrow[0] * across.room) / 2, (-arrow[1] * down.room) / 2]));
  } else if (isInView(cell)) {
    zoomTo(cellSize * factor, middleOf(cell));
    reveal(cell);
  } else {
    zoomTo(cellSize * factor);
  }
  board.draw();
}

/** @type {(board: import("./pointers.js").Board) => void} */
export function followKeys(board) {
  for (const button of find("#view").querySelectorAll("button")) button.addEventListener("click", () => moveView(button.value, board));
  addEventListener("keydown", (event) => {
    // Those are the browser's own shortcuts, such as Alt+Left to go back.
    if (event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    const arrow = event.target === canvas ? ARROWS[event.key] : undefined;
    if (event.key in ZOOMS || (arrow && event.shiftKey)) {
      moveView(event.key, board);
    } else if (arrow) {
      // A cursor that has been panned out of view comes back in the middle.
      const [column, row] = isInView(board.focus()) ? placeOf(board.focus()) : middleInView().map(Math.floor);
      const cell = cellAt(clamp(column + arrow[0], 0, width - 1), clamp(row + arrow[1], 0, height - 1));
      panByUser(() => reveal(cell));
      board.point(cell, true);
    } else {
      return;
    }
    event.preventDefault();
  });
}
