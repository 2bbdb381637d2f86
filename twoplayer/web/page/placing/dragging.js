// Dragging ships. A mouse or a pen can drag from the board or from the dock. A finger can
// drag only from the board, because a swipe that starts on the dock scrolls the page.

import { setVariables } from "../basics/dom.js";
import { drawShip } from "../board/ships.js";

/** @import { Board } from "../board/board.js" */
/** @import { Place } from "../board/cells.js" */
/** @import { ShipView } from "../data/types.js" */

const SLACK = 8; // pixels that a press may wander before it becomes a drag

/**
 * What to ask and whom to tell about drags. A place is null if it is off the board.
 * @typedef {object} DragHandlers
 * @property {(element: HTMLElement) => { ship: ShipView, grip: number } | null} shipUnder
 * @property {(ship: ShipView, grip: number) => void} grab
 * @property {(place: Place | null, by: "mouse" | "drag") => void} hover
 * @property {(place: Place | null) => void} drop
 */

/**
 * Watch for drags that start inside an element.
 * @param {HTMLElement} root
 * @param {Board} board
 * @param {DragHandlers} handlers
 */
export function watchDrags(root, board, { shipUnder, grab, hover, drop }) {
  /** @type {{ ship: ShipView, grip: number, x: number, y: number } | null} */
  let press = null; // a press on a ship, which may become a drag
  /** @type {SVGElement | null} */
  let towed = null; // during a drag, the picture that follows the pointer off the board

  /**
   * Return the place under the pointer. A drag may stray one cell beyond the edge.
   * @param {PointerEvent} event
   * @returns {Place | null}
   */
  function placeUnder(event) {
    const { left, top, width } = board.grid.getBoundingClientRect();
    const cellWidth = width / board.size;
    const column = Math.floor((event.x - left) / cellWidth);
    const row = Math.floor((event.y - top) / cellWidth);
    const margin = towed ? 1 : 0;
    const isNear = Math.min(column, row) >= -margin && Math.max(column, row) < board.size + margin;
    return isNear ? [column, row] : null;
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const isTouch = event.pointerType === "touch";
    if (isTouch) hover(null, "mouse"); // forget where the mouse or the cursor was
    const mayDrag = event.button === 0 && (!isTouch || board.element.contains(target));
    const held = mayDrag ? shipUnder(target) : null;
    press = held && { ...held, x: event.x, y: event.y };
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (event.buttons === 0) press = null;
    if (press && !towed && Math.hypot(event.x - press.x, event.y - press.y) > SLACK) {
      board.element.setPointerCapture(event.pointerId); // so that the drag ends in no click
      grab(press.ship, press.grip);
      towed = drawShip(press.ship);
      towed.classList.add("towed");
    }
    const place = placeUnder(event);
    if (towed) {
      hover(place, "drag");
      setVariables(towed, { x: event.x, y: event.y });
      if (place) towed.remove();
      else root.append(towed);
    } else if (event.pointerType === "mouse") {
      hover(place, "mouse");
    }
  }

  /** @param {Place | null} place */
  function endAt(place) {
    press = null;
    if (!towed) return;
    towed.remove();
    towed = null;
    hover(null, "drag");
    drop(place);
  }

  root.addEventListener("pointerdown", onDown);
  root.addEventListener("pointermove", onMove);
  root.addEventListener("pointerup", (event) => endAt(placeUnder(event)));
  root.addEventListener("pointercancel", () => endAt(null));
  board.element.addEventListener("pointerleave", () => {
    if (!towed) hover(null, "mouse");
  });
}
