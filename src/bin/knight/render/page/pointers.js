// Turns the mouse, its wheel and fingers into moves of the view and the cursor.
import { canvas } from "./paint.js";
import { across, axes, cellSize, cellUnder, clamp, down, hasPanned, pan, panByUser, setPanned, zoomTo } from "./view.js";

/**
 * @typedef {object} Board
 * @property {() => number} focus The cell that the arrow keys move on from.
 * @property {() => number} anchor The cell that keys and buttons zoom on.
 * @property {(cell: number, isChosen?: boolean) => void} point The cell is -1 if the pointer is off the board.
 * @property {(cell: number) => void} choose
 * @property {() => void} draw
 */

/**
 * What happens from the first press until the last release.
 * @typedef {object} Gesture
 * @property {"tap" | "drag" | "pinch"} sort
 * @property {number[]} start
 * @property {number} bar The axis whose scroll bar was pressed, or -1.
 * @property {number} grip How far from the middle of its thumb.
 * @property {boolean} wasPanned
 */

/** A press that strays by fewer pixels than this is a click or a tap. */
const [MOUSE_SLIP, FINGER_SLIP] = [10, 16];

/** The room beside the board in which a bar is drawn. */
const BAR_WIDTH = 12;

/** A bar is thin, so a finger may take hold of its thumb from this far inside the board. */
const FINGER_REACH = 12;

/** A press this near a thumb takes hold of it where it is. */
const THUMB_REACH = 8;

/** A turn of the wheel by so many pixels doubles the size of a cell, or halves it. */
const WHEEL_PER_DOUBLING = 200;

/** A notch of a wheel that reports lines is three of them, and about 120 pixels of any other. */
const PIXELS_PER_LINE = 40;

/** @type {(event: MouseEvent) => number[]} */
const pointOf = (event) => [event.offsetX, event.offsetY];

/** @type {(a: number[], b: number[]) => number} */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The axis whose bar is at a point: one runs above the board, and one down its right. Or -1. @type {(point: number[], reach: number) => number} */
function barAt([x, y], reach) {
  const [top, right] = [down.pixel(down.shown()[0]), across.pixel(across.shown()[1])];
  const isAlong = [x, y].map((pixel, i) => axes[i].margin <= pixel && pixel <= axes[i].margin + axes[i].room);
  if (!across.isWhole() && isAlong[0] && top - BAR_WIDTH <= y && y < top + reach) return 0;
  if (!down.isWhole() && isAlong[1] && right - reach < x && x <= right + BAR_WIDTH) return 1;
  return -1;
}

/** The pixel of a bar that stands for the middle of the canvas. @type {(bar: number) => number} */
function middleOfThumb(bar) {
  const axis = axes[bar];
  return axis.pixelOnBar(axis.place(axis.margin + axis.room / 2));
}

/** @type {(bar: number, point: number[]) => boolean} */
function isAtThumb(bar, point) {
  const [first, last] = axes[bar].thumb();
  return first - THUMB_REACH <= point[bar] && point[bar] <= last + THUMB_REACH;
}

/** Brings the middle of a thumb to `pixel`, which moves the board the other way. @type {(bar: number, pixel: number) => void} */
function slideThumb(bar, pixel) {
  const axis = axes[bar];
  const by = ((middleOfThumb(bar) - pixel) * axis.cells * axis.scale) / axis.room;
  panByUser(() => pan(bar === 0 ? [by, 0] : [0, by]));
}

/** What a first press begins. One on a bar's track brings the thumb there. @type {(event: PointerEvent) => Gesture} */
function beginGesture(event) {
  const gesture = { start: pointOf(event), wasPanned: hasPanned };
  const bar = barAt(gesture.start, event.pointerType === "mouse" ? 0 : FINGER_REACH);
  const isOnBar = barAt(gesture.start, 0) >= 0;
  if (bar >= 0 && isAtThumb(bar, gesture.start)) {
    return { ...gesture, sort: isOnBar ? "drag" : "tap", bar, grip: gesture.start[bar] - middleOfThumb(bar) };
  }
  if (!isOnBar) return { ...gesture, sort: "tap", bar: -1, grip: 0 };
  slideThumb(bar, gesture.start[bar]);
  return { ...gesture, sort: "drag", bar, grip: 0 };
}

/**
 * Moves the board with a pointer. A swipe along a side that is all in view is no pan, though a finger strays a little.
 * @type {(gesture: Gesture, before: number[], now: number[]) => void}
 */
function dragBoard(gesture, before, now) {
  panByUser(() => pan([now[0] - before[0], now[1] - before[1]]));
  const lengths = now.map((pixel, i) => Math.abs(pixel - gesture.start[i]));
  if (axes.some((axis, i) => axis.isWhole() && lengths[i] > 2 * lengths[1 - i])) setPanned(gesture.wasPanned);
}

/** @type {(board: Board) => void} */
function followPresses(board) {
  /** Where each pressed pointer last moved the board. @type {Map<number, number[]>} */
  const pressed = new Map();
  /** @type {Gesture} */
  let gesture = { sort: "tap", start: [0, 0], bar: -1, grip: 0, wasPanned: false };

  canvas.addEventListener("pointerdown", (event) => {
    // A context menu swallows the release of its button.
    if (event.button !== 0 || event.ctrlKey) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    if (pressed.size > 1) {
      // Two fingers seldom land together, so what the first has done is no pan.
      gesture.sort = "pinch";
      setPanned(hasPanned && gesture.wasPanned);
      return;
    }
    gesture = beginGesture(event);
    board.draw();
  });

  canvas.addEventListener("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), pointOf(event)];
    if (!before) {
      canvas.style.cursor = barAt(now, 0) < 0 ? "" : "default";
      board.point(cellUnder(now));
      return;
    }
    if (gesture.sort === "tap") {
      if (apart(gesture.start, now) < (event.pointerType === "mouse" ? MOUSE_SLIP : FINGER_SLIP)) return;
      gesture.sort = "drag";
      // Near a bar, a finger that sets out across it means to drag the board.
      const [along, athwart] = [gesture.bar, 1 - gesture.bar].map((i) => Math.abs(now[i] - before[i]));
      if (athwart > along) gesture.bar = -1;
    }
    const other = [...pressed.values()].find((point) => point !== before);
    // The finger that is the last to lift from a pinch moves nothing.
    if (other) zoomTo((cellSize * apart(now, other)) / Math.max(1, apart(before, other)), other);
    else if (gesture.sort === "drag" && gesture.bar >= 0) slideThumb(gesture.bar, now[gesture.bar] - gesture.grip);
    else if (gesture.sort === "drag") dragBoard(gesture, before, now);
    pressed.set(event.pointerId, now);
    board.draw();
  });

  // A browser sends no click after a slip that it takes for a drag, so the release decides.
  canvas.addEventListener("pointerup", (event) => {
    const cell = cellUnder(gesture.start);
    if (pressed.has(event.pointerId) && gesture.sort === "tap" && cell >= 0) board.choose(cell);
  });
  canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointerleave", () => board.point(-1));
}

/** A wheel reports pixels, lines or pages. A page pans by the view's width, and zooms by one step. @type {(event: WheelEvent) => number[]} */
function wheelPixels(event) {
  if (event.deltaMode === WheelEvent.DOM_DELTA_LINE) return [event.deltaX * PIXELS_PER_LINE, event.deltaY * PIXELS_PER_LINE];
  if (event.deltaMode === WheelEvent.DOM_DELTA_PAGE) return [event.deltaX * across.room, event.deltaY * WHEEL_PER_DOUBLING];
  return [event.deltaX, event.deltaY];
}

/** @type {(board: Board) => void} */
function followWheel(board) {
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const [sideways, forwards] = wheelPixels(event);
    // A touchpad strays sideways as it zooms, and that is no pan.
    if (Math.abs(sideways) > Math.abs(forwards)) panByUser(() => pan([-sideways, 0]));
    else pan([-sideways, 0]);
    // A touchpad's pinch comes with the Ctrl key, in much smaller steps.
    const turn = event.ctrlKey ? clamp(3 * forwards, -WHEEL_PER_DOUBLING, WHEEL_PER_DOUBLING) : forwards;
    zoomTo(cellSize * 2 ** (-turn / WHEEL_PER_DOUBLING), pointOf(event));
    board.point(cellUnder(pointOf(event)));
    board.draw();
  });
}

/** @type {(board: Board) => void} */
export function followPointers(board) {
  followPresses(board);
  followWheel(board);
}
